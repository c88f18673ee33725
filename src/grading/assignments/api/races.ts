import { JavaRandom } from '../../../core/java-random';
import { formatMoney } from '../../../core/money';
import type { Seed } from '../../../core/seed';
import { drawOrder, HORSES, perHorse } from '../../../games/races/rules/horses';
import { seedWhere } from '../slots/pulls';
import { type GameCore, probe } from './core';
import { anyOf, MONEY, seenAs, valueAt } from './shapes';

const BET = { horse: 'Green', wager: '10.00' };
const MAX_BETS = 20;
const WEIGHT = 2500;
/** The draw that a race discards is redrawn in one race of 15, so 120 races almost surely cover that. */
const RACES = 120;

/** The first races of a seed, at fixed odds. */
function racesOf(seed: Seed, count: number) {
  const random = JavaRandom.fromSeed(seed);
  return Array.from({ length: count }, () => {
    const order = drawOrder(
      perHorse(() => WEIGHT),
      random,
    );
    random.nextInt(1_000_000_000);
    return { round: { results: order.map((horse) => ({ horse })) } };
  });
}

/** Seeds whose first draw falls on either side of the boundary between two horses' weights. */
function edgeSeeds(seed: Seed): Seed[] {
  const random = JavaRandom.fromSeed(seed);
  const firstDraw = (one: Seed) => JavaRandom.fromSeed(one).nextInt(HORSES.length * WEIGHT);
  return [WEIGHT - 1, WEIGHT].map((edge) => seedWhere(random, (one) => firstDraw(one) === edge));
}

// prettier-ignore
export const racesCore: GameCore = {
  opening: { bets: [], horses: HORSES.map((name) => ({ name, odds: '2.00' })) },
  firstAction: ['bets', BET],
  playRound: (client) => client.act('bets', BET).then(() => client.act('start')),
  probes: [
    { ...probe('plays', 1, 'takes a bet, and answers the start with its results', async (client, seed) => {
      await client.open({ seed });
      await client.act('bets', BET);
      await client.act('start', {}, { round: { results: HORSES.map(() => ({ horse: anyOf(HORSES) })) } });
    }, ['opens']), id: 'plays' },
    probe('plays', 2, 'holds bets until the start, and gives a round its fields', async (client, seed) => {
      await client.open({ seed });
      const other = { horse: 'Blue', wager: '2.50' };
      await client.act('bets', BET, { bets: [{ ...BET, odds: '2.00' }], round: null });
      await client.act('bets', other, { bets: [BET, other] });
      const results = [1, 2, 3, 4].map((position) => ({ position }));
      const bets = [BET, other].map((bet) => ({ ...bet, payout: MONEY }));
      await client.act('start', {}, { status: 'open', bets: [], round: { number: 1, results, bets, wager: '12.50', payout: MONEY, net: MONEY } });
      await client.act('start', {}, { round: { number: 2, bets: [], wager: '0.00', payout: '0.00' } });
    }),

    { ...probe('seeds', 3, 'draws the races that a seed gives', async (client, seed) => {
      for (const opening of [...edgeSeeds(seed), seed]) {
        await client.open({ seed: opening });
        for (const race of racesOf(opening, opening === seed ? RACES : 1)) await client.act('start', {}, race);
      }
    }), id: 'draws' },
    probe('seeds', 1, 'takes a seed for one race, and carries on from it', async (client, seed) => {
      await client.open({ seed: '1' });
      for (const sent of [seed, 0]) {
        for (const [index, race] of racesOf(String(sent), 4).entries()) await client.act('start', index ? {} : { seed: sent }, race);
      }
    }, ['draws']),

    probe('money', 2, 'takes each bet at once, and pays those on the winner', async (client, seed) => {
      await client.open({ seed, bankroll: 1000 });
      const placed = [...HORSES, ...HORSES].map((horse, index) => ({ horse, wager: 1025 * index + 25 }));
      const staked = placed.reduce((sum, { wager }) => sum + wager, 0);
      let balance = 100_000;
      for (const { horse, wager } of placed) {
        balance -= wager;
        await client.act('bets', { horse, wager: wager / 100 }, { balance: formatMoney(balance) });
      }
      const session = await client.act('start');
      const winner = valueAt(session, 'round.results.0.horse');
      const payouts = placed.map(({ horse, wager }) => (seenAs(horse, winner) === horse ? 2 * wager : 0));
      const payout = payouts.reduce((sum, one) => sum + one);
      const bets = payouts.map((one) => ({ payout: formatMoney(one) }));
      client.expect(session, { balance: formatMoney(balance + payout), round: { bets, payout: formatMoney(payout), net: formatMoney(payout - staked) } });
    }),
    probe('money', 2, 'refunds bets that are withdrawn', async (client, seed) => {
      await client.open({ seed });
      for (const count of [1, 3]) {
        for (let placed = 0; placed < count; placed++) await client.act('bets', BET);
        await client.act('DELETE bets', undefined, { bets: [], balance: '100.00' });
      }
    }),
    probe('closes', 1, 'refunds bets at the close', async (client, seed) => {
      await client.open({ seed });
      await client.act('bets', BET);
      await client.act('bets', BET);
      await client.act('close', {}, { bets: [], balance: '100.00' });
    }),

    probe('refusals', 1, 'refuses an unknown horse, and a wager that is no amount', async (client, seed) => {
      await client.open({ seed });
      for (const wrong of [{ horse: 'Purple' }, { horse: undefined }, { wager: 0 }, { wager: -1 }, { wager: '0.005' }]) await client.refuse('invalid_request', 'bets', { ...BET, ...wrong });
    }, ['reads']),
    probe('refusals', 1, 'refuses a bet above the balance', async (client, seed) => {
      await client.open({ seed, bankroll: '15.00' });
      await client.act('bets', BET);
      await client.refuse('insufficient_funds', 'bets', { ...BET, wager: '5.01' });
      await client.act('bets', { ...BET, wager: '5.00' });
      await client.act('start');
    }, ['reads']),
    probe('refusals', 1, 'refuses a withdrawal with no bet', async (client, seed) => {
      await client.open({ seed });
      await client.refuse('action_not_allowed', 'DELETE bets');
    }, ['reads', 'refunds bets that are withdrawn']),
    probe('refusals', 1, 'refuses a 21st bet', async (client, seed) => {
      await client.open({ seed, bankroll: MAX_BETS + 1 });
      for (let placed = 0; placed < MAX_BETS; placed++) await client.act('bets', { ...BET, wager: 1 });
      for (const wager of [1, 10]) await client.refuse('too_many_bets', 'bets', { ...BET, wager });
    }, ['reads']),
  ],
};
