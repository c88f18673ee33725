import { useApi } from '../support/api';
import { fate, ok } from '../support/client';
import { vectors } from '../support/vectors';

const api = useApi();

const BROWN_WINS = { outcome: { order: ['Brown', 'White', 'Blue', 'Green'] } };

test.each([
  ['form', 'formRaces'],
  ['fixed', 'fixedRaces'],
])('stored %s races give the reference odds and results', async (oddsRule, field) => {
  await Promise.all(
    vectors('practice.jsonl').map(async (vector) => {
      const session = await api.open('races', { seed: vector.seed, oddsRule });
      let view = session.opened;
      for (const { weights, odds, order } of vector[field]) {
        expect(view.horses.map((horse) => horse.odds)).toEqual(odds);
        expect(view.horses.map((horse) => horse.chance)).toEqual(weights.map((w) => w / 10_000));
        view = await session.play('start');
        expect(view.round.results.map((result) => result.horse)).toEqual(order);
      }
    }),
  );
});

test('bets leave the balance at once, and the winning ones are paid at the start', async () => {
  const session = await api.open('races');
  await session.play('bet', { horse: 'brown', wager: '£10' });
  expect(await session.play('bet', { horse: 'White', wager: 2.5 })).toMatchObject({
    oddsRule: 'fixed',
    balance: '87.50',
    actions: ['bet', 'withdraw', 'start', 'close'],
    bets: [
      { horse: 'Brown', wager: '10.00', odds: '2.00' },
      { horse: 'White', wager: '2.50', odds: '2.00' },
    ],
  });
  const run = await session.play('start', BROWN_WINS);
  expect(run).toMatchObject({ balance: '107.50', net: '7.50', bets: [] });
  expect(run.round).toMatchObject({ laps: 1, track: 'oval', wager: '12.50', payout: '20.00' });
  expect(run.horses.map((horse) => horse.recentPositions)).toEqual([[2], [3], [4], [1]]);
});

test.each(['withdraw', 'close'])('%s refunds the bets', async (type) => {
  const session = await api.open('races');
  await session.play('bet', { horse: 'Blue', wager: 100 });
  expect(await session.play(type)).toMatchObject({ balance: '100.00', net: '0.00', bets: [] });
});

test("refusals come in order: the game's own before the funds", async () => {
  const session = await api.open('races', { bankroll: 20 });
  expect(fate(await session.attempt('withdraw'))).toBe('action_not_allowed');
  expect(fate(await session.attempt('bet', { horse: 'Blue', wager: 21 }))).toBe(
    'insufficient_funds',
  );
  for (let bet = 0; bet < 20; bet++) await session.play('bet', { horse: 'Blue', wager: 1 });
  expect(fate(await session.attempt('bet', { horse: 'Blue', wager: 1 }))).toBe('too_many_bets');
});

test("a race's timeline shows its result on its course, the same each time", async () => {
  const session = await api.open('races');
  expect(fate(await api.get(`${session.path}/rounds/1/timeline`))).toBe('not_found');
  await session.play('start', { laps: 3, track: 'figure_eight', ...BROWN_WINS });
  const timeline = await session.read('/rounds/1/timeline');
  expect(timeline).toMatchObject({ laps: 3, track: 'figure_eight' });
  const byFinish = timeline.horses.toSorted((a, b) => a.finishMs - b.finishMs);
  expect(byFinish.map((horse) => horse.name)).toEqual(BROWN_WINS.outcome.order);
  await session.play('start');
  expect(await session.read('/rounds/1/timeline')).toEqual(timeline);
});

test('the rules give both tracks and what each odds rule returns', async () => {
  expect(ok(await api.get('/v1/races/rules'))).toMatchObject({
    maxBets: 20,
    maxWager: '1000000.00',
    oddsRules: [
      { name: 'fixed', returnToPlayer: 0.5 },
      { name: 'form', returnToPlayer: 0.95 },
    ],
    tracks: [
      { name: 'oval', width: 0.1 },
      { name: 'figure_eight', width: 0.1 },
    ],
  });
});

test("a game session is not found under another game's routes", async () => {
  const { id } = await api.open('races');
  expect(fate(await api.get(`/v1/slots/sessions/${id}`))).toBe('not_found');
  expect(fate(await api.at('poker', id).attempt('close'))).toBe('not_found');
});
