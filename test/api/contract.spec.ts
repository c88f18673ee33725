import { useApi } from '../support/api';
import { ALL_ON_FIRST, finishHand, ok } from '../support/client';
import { OPERATIONS, schemaFault } from '../support/contract';
import { SITTINGS } from '../support/play';

const api = useApi();

const bodyOf = (operation) => operation.requestBody?.content['application/json'];

const CASES = OPERATIONS.flatMap((operation) =>
  Object.entries(bodyOf(operation)?.examples ?? { 'no body': {} }).map(([example, { value }]) => ({
    id: operation.operationId,
    example,
    operation,
    value,
  })),
);

/** What must have been played before an operation is in turn. */
const PRELUDES = {
  withdrawRaceBets: (session) => session.play('bet', { horse: 'Blue', wager: 1 }),
  placePokerBets: (session) => session.play('deal'),
  advanceStreet: (session) => session.play('deal').then(() => session.play('bet', ALL_ON_FIRST)),
  getPokerRecord: (session) => session.play('deal').then(() => finishHand(session)),
};

const REGISTERED = CASES.find(({ id }) => id === 'registerPlayer').value;

async function clientFor({ operationId, security }) {
  await api.sql('DELETE FROM players');
  if (operationId !== 'logIn' && security.length !== 1) return api;
  const player = api.with({ token: ok(await api.post('/v1/players', REGISTERED), 201).token });
  if (operationId === 'refillWallet') {
    // Eight forfeited hands leave 4.00.
    for (let hand = 0; hand < 8; hand++) {
      const session = await player.open('poker');
      await session.play('deal');
      await session.play('close');
    }
  }
  return player;
}

async function urlFor({ operationId, method, path, parameters }) {
  let url = path;
  if (path.includes('{id}')) {
    const game = path.split('/')[2];
    const session = await api.open(game);
    await (PRELUDES[operationId] ?? (method === 'GET' ? SITTINGS[game] : () => null))(session);
    url = url.replace('{id}', session.id);
  }
  for (const { name, in: place, required, schema } of parameters) {
    if (place === 'path') url = url.replace(`{${name}}`, schema.example);
    else if (required) url += `?${name}=${schema.example}`;
  }
  return url;
}

test.each(CASES)('$id works with its example: $example', async ({ operation, value }) => {
  if (value) expect(schemaFault(bodyOf(operation).schema, value)).toBeNull();
  const client = await clientFor(operation);
  const response = await client.send(operation.method, await urlFor(operation), value);
  const body = ok(response, Number(Object.keys(operation.responses)[0]));
  if (operation.path.endsWith('/replays')) expect(body.verdict.matches).toBe(true);
});

test('the entities and the migrations agree', async () => {
  const { upQueries } = await api.service.database.dataSource.driver.createSchemaBuilder().log();
  expect(upQueries.map(({ query }) => query)).toEqual([]);
});
