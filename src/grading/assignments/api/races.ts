import { JavaRandom } from '../../../core/java-random';
import { formatMoney } from '../../../core/money';
import type { Seed } from '../../../core/seed';
import { drawOrder, HORSES, perHorse } from '../../../games/races/rules/horses';
import type { GameCore } from './core';
import { anyOf, MONEY, valueAt } from './shapes';

const BET = { horse: 'Green', wager: '10.00' };
const MAX_BETS = 20;

/** The first races of a seed, at fixed odds. */
function racesOf(seed: Seed, count: number) {
  const random = JavaRandom.fromSeed(seed);
  return Array.from({ length: count }, () => {
    const order = drawOrder(
      perHorse(() => 2500),
      random,
    );
    random.nextInt(1_000_000_000);
    return { round: { results: order.map((horse) => ({ horse })) } };
  });
}

// prettier-ignore
export const racesCore: GameCore = {
  opening: { bets: [], horses: HORSES.map((name) => ({ name, odds: '2.00' })) },
  firstAction: ['bets', BET],
  playRound: (visit) => visit.act('bets', BET).then(() => visit.act('start')),
  probes: [
    ['plays', 'holds a bet, then answers the start with its round', async (visit, seed) => {
      await visit.open({ seed });
      await visit.act('bets', BET, { bets: [{ ...BET, odds: '2.00' }], round: null });
      const results = [1, 2, 3, 4].map((position) => ({ position, horse: anyOf(HORSES) }));
      const round = { number: 1, results, bets: [{ ...BET, payout: MONEY }], wager: '10.00', payout: MONEY, net: MONEY };
      await visit.act('start', {}, { bets: [], round });
    }],

    ['seeds', 'draws the races that a seed gives', async (visit, seed) => {
      await visit.open({ seed });
      for (const race of racesOf(seed, 4)) await visit.act('start', {}, race);
    }],
    ['seeds', 'takes a seed for one race, and carries on from it', async (visit, seed) => {
      await visit.open({ seed: '1' });
      for (const [index, race] of racesOf(seed, 3).entries()) await visit.act('start', index ? {} : { seed }, race);
    }],

    ['money', 'takes each bet at once, and pays those on the winner', async (visit, seed) => {
      await visit.open({ seed });
      const wagers = perHorse((_, index) => 115 * (index + 1));
      let balance = 10_000;
      for (const horse of HORSES) {
        balance -= wagers[horse];
        await visit.act('bets', { horse, wager: wagers[horse] / 100 }, { balance: formatMoney(balance) });
      }
      const session = await visit.act('start');
      const payout = 2 * wagers[HORSES.find((horse) => horse === valueAt(session, 'round.results.0.horse')) ?? 'White'];
      const round = { wager: '11.50', payout: formatMoney(payout) };
      visit.expect(session, { balance: formatMoney(balance + payout), net: formatMoney(payout - 1150), round });
    }],
    ['money', 'refunds bets that are withdrawn', async (visit, seed) => {
      await visit.open({ seed });
      await visit.act('bets', BET);
      await visit.act('DELETE bets', undefined, { bets: [], balance: '100.00', net: '0.00' });
    }],
    ['closes', 'refunds bets at the close', async (visit, seed) => {
      await visit.open({ seed });
      await visit.act('bets', BET);
      await visit.act('close', {}, { bets: [], balance: '100.00' });
    }],

    ['refusals', 'refuses an unknown horse, and a wager that is no amount', async (visit, seed) => {
      await visit.open({ seed });
      for (const wrong of [{ horse: 'Purple' }, { wager: 0 }, { wager: '0.005' }]) await visit.refuse('invalid_request', 'bets', { ...BET, ...wrong });
    }],
    ['refusals', 'refuses a bet above the balance', async (visit, seed) => {
      await visit.open({ seed, bankroll: '15.00' });
      await visit.act('bets', BET);
      await visit.refuse('insufficient_funds', 'bets', BET);
    }],
    ['refusals', 'refuses a withdrawal with no bet', async (visit, seed) => {
      await visit.open({ seed });
      await visit.refuse('action_not_allowed', 'DELETE bets');
    }],
    ['refusals', 'refuses a 21st bet', async (visit, seed) => {
      await visit.open({ seed });
      for (let placed = 0; placed < MAX_BETS; placed++) await visit.act('bets', { ...BET, wager: 1 });
      await visit.refuse('too_many_bets', 'bets', BET);
    }],
  ],
};
