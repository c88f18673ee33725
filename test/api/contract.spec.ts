import { examplesOf, rehearsal } from '../../scripts/examples.cjs';
import { credentialExamples } from '../../src/accounts/players/players.dto';
import * as games from '../../src/games';
import { useApi } from '../support/api';
import { ADMIN_TOKEN, ok } from '../support/client';
import { operationAt, OPERATIONS, schemaFault } from '../support/contract';

const api = useApi({ ADMIN_TOKEN });

async function send(method, path, body, token) {
  const [status] = Object.keys(operationAt(method, path).responses);
  return ok(await api.send(method, path, body, { token }), Number(status));
}

const rehearse = rehearsal({
  operations: OPERATIONS,
  games,
  send,
  credentials: credentialExamples,
  adminToken: ADMIN_TOKEN,
});

const CASES = OPERATIONS.flatMap((operation) =>
  examplesOf(operation).map((example) => ({ id: operation.operationId, operation, ...example })),
);

test.each(CASES)('$id works with its example: $name', async ({ operation, value }) => {
  if (value)
    expect(schemaFault(operation.requestBody.content['application/json'].schema, value)).toBeNull();
  const answer = await rehearse(operation, value);
  if (operation.path.endsWith('/replays')) expect(answer.verdict.matches).toBe(true);
});

test('each reader of Swagger UI gets a name and a password of their own, which work', async () => {
  const exampleInPage = async () => {
    const { text, headers } = await api.get('/docs/swagger-ui-init.js');
    expect(headers['cache-control']).toBe('no-store');
    expect(text).toContain('](/play/)');
    return JSON.parse(/"example": (\{\s*"name": "Player [^}]*\})/.exec(text)[1]);
  };
  const [first, second] = [await exampleInPage(), await exampleInPage()];
  expect(first.password).not.toBe(second.password);
  for (const example of [first, second]) ok(await api.post('/v1/players', example), 201);
  expect((await api.get('/openapi.json')).text).not.toMatch(/"password": "/);
});

test('the entities and the migrations agree', async () => {
  const { upQueries } = await api.service.database.dataSource.driver.createSchemaBuilder().log();
  expect(upQueries.map(({ query }) => query)).toEqual([]);
});
