import contract from '../../openapi/openapi.json';
import { generateContract } from '../../src/contract';
import { checkAgainstContract, OPERATIONS } from '../support/contract';

test('the committed contract is what the code gives: run `npm run contract` after a change', async () => {
  expect(await generateContract()).toEqual(contract);
});

test.each(OPERATIONS)(
  '$operationId has a summary, a typed answer, typed errors and examples',
  (operation) => {
    const [[status, answer], ...errors] = Object.entries(operation.responses);
    expect(operation.summary).toMatch(/\w+ \w+|Register/);
    expect(status === '204' || Object.values(answer.content)[0].schema).toBeTruthy();
    expect(errors.length).toBeGreaterThan(0);
    const bodies = [...errors.map(([, error]) => error), operation.requestBody ?? errors[0][1]];
    for (const { content } of bodies) {
      expect(Object.values(content)).toEqual([
        { schema: { $ref: expect.any(String) }, examples: expect.any(Object) },
      ]);
    }
  },
);

test.each([
  ['an unlisted status', 500, { status: 'ok' }],
  ['a missing field', 200, {}],
  ['a field that is not in the contract', 200, { status: 'ok', uptime: 1 }],
  ['null where none is allowed', 200, { status: null }],
])('the check of answers catches %s', (_, status, body) => {
  const answer = { status, body, headers: { 'content-type': 'application/json' } };
  expect(() => checkAgainstContract('GET', '/health/live', answer)).toThrow('outside the contract');
});
