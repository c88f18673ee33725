import fc from 'fast-check';
import { examplesOf } from '../../scripts/examples.cjs';
import { useApi } from '../support/api';
import { valuesOf } from '../support/bodies';
import { ADMIN_TOKEN } from '../support/client';
import { OPERATIONS, schemaFault } from '../support/contract';

const api = useApi({ ADMIN_TOKEN });
const SEED = 20;

/** The refusals that a schema cannot foresee. */
const BEYOND_A_SCHEMA = [
  /repeats \w+: (a deck has each card|name each horse) once/,
  /names a hand again: send one bet|must add up to exactly/,
  /a hand needs at least 5/,
  /endsAt (is in the past|must be at most 5 years ahead)/,
  /bankroll must cover every round's stake/,
  /is required (with|without) a token/,
  // A name is measured once it is trimmed.
  /name must (be \d+ to \d+ characters long|have a character that can be seen|not hold a control)/,
];

/** Values at and around the bounds, in the ways that people write them. */
// prettier-ignore
const ODD_VALUES = [
  undefined, null, true, {}, [], [[]], -1, 0, 0.001, 0.01, 1, 1.15, 4, 5, 21, 50, 50.01, 51, 201, 2001, 1e6, 1e6 + 1, 2 ** 53,
  '', 'abc', '0', '4', '5.123', ' $5,5 ', '£50.000', '1,000', '9223372036854775807', '9223372036854775808', 'é',
  'blue', ' EXACTA', 'place', 'ranked', 'own', 'together', 'skill', 'slots', 'poker', 'form',
  '2030-01-01T00:00Z', '2030-01-01T00:00:00.5+01:00', '2030-01-01t00:00:00z', '2030-01-01T00:00:00', '2030-01-01',
  ['hello', 'there'], ['brown'], ['Blue', 'green'], [0, 2], [0, 0], 'AsKd', '2c, 3♦ 10h', ['2c3c', ['4c', '5C']],
];

let token;
beforeAll(async () => ({ token } = await api.register()));

const CASES = OPERATIONS.filter(({ requestBody }) => requestBody).map((operation) => ({
  ...operation,
  schema: operation.requestBody.content['application/json'].schema,
}));

/** A body is validated before anything is looked up, so a made-up id serves. Gives a 400's detail. */
async function complaintOf({ method, path, security }, body) {
  const id = `${path.includes('contests') ? 'con' : 'ses'}_${'0'.repeat(32)}`;
  const needed = path.includes('/admin/') ? ADMIN_TOKEN : token;
  const url = path.replace('{id}', id).replace('{number}', '1');
  const needsToken = security.length === 1 || body.mode === 'ranked';
  const answer = await api.send(method, url, body, { token: needsToken ? needed : undefined });
  return answer.status === 400 ? answer.body.detail : null;
}

function fittingBodies({ schema }, count) {
  const bodies = valuesOf(schema).map((body) => JSON.parse(JSON.stringify(body)));
  const fitting = bodies.filter((body) => !schemaFault(schema, body));
  return fc.sample(fitting, { seed: SEED, numRuns: count });
}

/** An example with one field changed, added or left out. */
function alteredBodies(operation, count) {
  const examples = examplesOf(operation).flatMap(({ value }) => value ?? []);
  const bodies = [...examples, ...fittingBodies(operation, 5)];
  const fields = [...new Set(bodies.flatMap(Object.keys)), 'unknown'];
  const altered = fc
    .tuple(fc.constantFrom(...bodies), fc.constantFrom(...fields), fc.constantFrom(...ODD_VALUES))
    .map(([body, field, value]) => JSON.parse(JSON.stringify({ ...body, [field]: value })));
  return [...examples, ...fc.sample(altered, { seed: SEED, numRuns: count, unbiased: true })];
}

describe.each(CASES)('$operationId', (operation) => {
  it('accepts the bodies that fit its schema, and no others', async () => {
    // Hashing a password is slow on purpose.
    const count = /Player$|logIn|Password/.test(operation.operationId) ? 5 : 40;
    const disagreements = [];
    let accepted = 0;
    for (const body of [...fittingBodies(operation, count), ...alteredBodies(operation, count)]) {
      const [fault, complaint] = [
        schemaFault(operation.schema, body),
        await complaintOf(operation, body),
      ];
      if (!complaint) accepted++;
      const isExcused = complaint && BEYOND_A_SCHEMA.some((rule) => rule.test(complaint));
      if (!fault !== !complaint && !isExcused) disagreements.push({ body, fault, complaint });
    }
    expect(disagreements).toEqual([]);
    expect(accepted).toBeGreaterThan(2);
  });
});

test.each([
  ['pullHandle', [0, 51, 'abc', '5.123'].map((wager) => ({ wager }))],
  ['openSlotsSession', [{ seed: 'abc' }, { mode: 'ranked', seed: 1 }]],
  ['countPokerOdds', [{ hands: ['hello', 'there'] }, { hands: [['As', 'Kd', '2c'], 'QhQd'] }]],
  ['placeRaceBet', [{ wager: 1 }, { kind: 'exacta', horse: 'Blue', wager: 1 }]],
])('the schema of %s refuses what the server does', async (id, bodies) => {
  const operation = CASES.find(({ operationId }) => operationId === id);
  for (const body of bodies) {
    expect(schemaFault(operation.schema, body)).not.toBeNull();
    expect(await complaintOf(operation, body)).not.toBeNull();
  }
});
