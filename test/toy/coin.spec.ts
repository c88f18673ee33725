// This runs in the copy of the project that has the toy game, as test/api/coin.spec.ts.
import contract from '../../openapi/openapi.json';
import { HmacRandom } from '../../src/core/hmac-random';
import { FACES } from '../../src/games/coin/rules';
import { useApi } from '../support/api';
import { fate, ok } from '../support/client';
import { openRigged } from '../support/ranked';

const api = useApi();
const SECRET = 'ab'.repeat(32);

async function playHand(session, wager = 1) {
  await session.play('flip', { wager });
  await session.play('raise', { wager });
  return (await session.play('call')).round;
}

test("a coin's second ranked draw carries on from its first, and the next round starts afresh", async () => {
  const session = await openRigged(api, await api.register(), 'coin', SECRET);
  for (const number of [1, 2, 3]) {
    const stream = new HmacRandom(SECRET, '', number);
    expect((await playHand(session)).flips).toEqual([stream.nextInt(FACES), stream.nextInt(FACES)]);
  }
});

test("a coin's raise moves the standing as it moves the wallet, and lowers no best round", async () => {
  const player = await api.register();
  const standing = async () => ok(await player.get('/v1/leaderboards/coin')).me;
  for (const [hands, net] of [
    [1, '-2.00'],
    [2, '-4.00'],
  ]) {
    const session = await player.open('coin');
    await session.play('flip', { wager: 1 });
    await session.play('raise', { wager: 1 });
    expect(await standing()).toMatchObject({ net, rounds: hands, bestRound: '-2.00' });
    await session.play('close');
    expect(await standing()).toMatchObject({ net, rounds: hands, bestRound: '-2.00' });
  }
  expect(await player.balance()).toBe('96.00');
});

test("the coin's second rules version leaves its old records, and other games', as they were", async () => {
  const actions = Array(8)
    .fill([{ type: 'flip', wager: 1 }, { type: 'call' }])
    .flat();
  const payouts = async (rulesVersion?) => {
    const { rounds } = ok(await api.post('/v1/coin/replays', { seed: 1, rulesVersion, actions }));
    return new Set(rounds.map((round) => round.payout));
  };
  expect(await payouts(1)).toEqual(new Set(['0.00', '2.00']));
  expect(await payouts()).toEqual(await payouts(1));
  expect(await payouts(2)).toEqual(new Set(['0.00', '1.90']));
  expect((await api.open('coin')).opened.rulesVersion).toBe(2);
  expect((await api.open('slots')).opened.rulesVersion).toBe(1);
});

test("the coin's actions and error code are its own in the contract", async () => {
  const { SlotsSession, CoinSession, Problem } = contract.components.schemas;
  expect(SlotsSession.properties.actions.items.enum).toEqual(['pull', 'close']);
  expect(CoinSession.properties.actions.items.enum).toEqual(['flip', 'raise', 'call', 'close']);
  expect(Problem.properties.code.enum).toContain('raise_too_high');
  const session = await api.open('coin');
  await session.play('flip', { wager: 1 });
  expect(fate(await session.attempt('raise', { wager: 2 }))).toBe('raise_too_high');
});
