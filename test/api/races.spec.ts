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

describe('the book', () => {
  const numbers = ({ bets }) => bets.map(({ number }) => number);
  const outcome = { order: ['Green', 'Brown', 'Blue', 'White'] };

  test('prices all 48 bets, and pays each kind at its odds', async () => {
    const session = await api.open('races');
    const { data } = await session.read('/odds');
    expect(data).toHaveLength(48);
    expect([...new Set(data.map(({ kind, odds }) => `${kind} ${odds}`))]).toEqual([
      'win 2.00',
      'place 1.90',
      'show 1.26',
      'exacta 11.40',
      'trifecta 22.80',
    ]);
    for (const bet of [
      { kind: 'place', horse: 'Brown' },
      { kind: 'place', horses: ['Blue'] },
      { kind: 'show', horse: 'Blue' },
      { kind: 'show', horse: 'White' },
      { kind: 'exacta', horses: ['Green', 'Brown'] },
      { kind: 'exacta', horses: ['Brown', 'Green'] },
      { kind: 'trifecta', horses: ['green', 'brown', 'blue'] },
    ])
      await session.play('bet', { ...bet, wager: 1.01 });
    const { round } = await session.play('start', { outcome });
    expect(round.bets.map(({ payout }) => payout)).toEqual([
      '1.91',
      '0.00',
      '1.27',
      '0.00',
      '11.51',
      '0.00',
      '23.02',
    ]);
    expect(round.bets[6]).toMatchObject({
      number: 7,
      kind: 'trifecta',
      horse: 'Green',
      horses: ['Green', 'Brown', 'Blue'],
    });
  });

  test('does not offer what would pay under 1.01', async () => {
    const session = await api.open('races', { seed: 0, oddsRule: 'form' });
    const withheld = (await session.read('/odds')).data.filter(({ odds }) => odds === null);
    expect(withheld.map(({ kind, horses }) => `${kind} ${horses}`)).toEqual([
      'show Green',
      'show Brown',
    ]);
    expect(fate(await session.attempt('bet', { kind: 'show', horse: 'Green', wager: 500 }))).toBe(
      'bet_not_offered',
    );
  });

  test.each([
    [{}, '/horse'],
    [{ kind: 'exacta', horse: 'Blue' }, '/horses'],
    [{ kind: 'exacta', horses: ['Blue', 'blue'] }, '/horses/1'],
    [{ kind: 'trifecta', horses: ['Blue', 'White'] }, '/horses'],
    [{ horses: ['Blue', 'White'] }, '/horses'],
    [{ horse: 'Blue', horses: ['Blue'] }, '/horses'],
    [{ kind: 'quinella', horse: 'Blue' }, '/kind'],
  ])('refuses the bet %j', async (bet, pointer) => {
    const response = await (await api.open('races')).attempt('bet', { ...bet, wager: 1 });
    expect(ok(response, 400).errors.map((error) => error.pointer)).toEqual([pointer]);
  });

  test('names both fields of an empty bet', async () => {
    const { errors } = ok(await (await api.open('races')).attempt('bet', {}), 400);
    expect(errors.map(({ pointer }) => pointer)).toEqual(['/horse', '/wager']);
  });

  test('numbers stay when a bet is withdrawn, and start again after a race or withdrawing all', async () => {
    const session = await (await api.register()).open('races');
    const bet = () => session.play('bet', { horse: 'Blue', wager: 1 });
    for (let count = 0; count < 3; count++) await bet();
    expect(await session.play('withdraw', { number: 3 })).toMatchObject({ balance: '98.00' });
    await session.play('withdraw', { number: 1 });
    expect(numbers(await bet())).toEqual([2, 4]);
    expect(ok(await session.attempt('withdraw', { number: 3 }), 404).detail).toContain(
      'It has 2, 4',
    );
    expect(numbers((await session.play('start')).round)).toEqual([2, 4]);
    expect(numbers(await bet())).toEqual([1]);
    await session.play('withdraw');
    expect(numbers(await bet())).toEqual([1]);
    await session.play('close');
    const record = await session.read('/record');
    expect(record.actions).toContainEqual({ type: 'withdraw', number: 3 });
    expect(ok(await api.post('/v1/races/replays', record)).verdict.matches).toBe(true);
  });

  test('one key covers every spelling of a win bet', async () => {
    const session = await api.open('races');
    const first = await session.play('bet', { horse: 'Blue', wager: 1 }, { key: 'k' });
    expect(
      await session.play('bet', { kind: 'win', horses: ['blue'], wager: 1 }, { key: 'k' }),
    ).toEqual(first);
  });
});
