import { formatMoney } from '../../../core/money';
import { PAYS, RESTING_REELS, SYMBOLS } from '../../../games/slots/rules/machine';
import { matchesOf, patternOf, pullsOf } from '../slots/pulls';
import type { GameCore } from './core';
import { anyOf, MONEY, several, valueAt } from './shapes';

const REELS = several(3, anyOf(SYMBOLS));
const PULL = { wager: '5.00' };
const LOSS = { reels: ['Bars', 'Bells', 'Plums'] };

// prettier-ignore
export const slotsCore: GameCore = {
  opening: { reels: RESTING_REELS },
  firstAction: ['pulls', PULL],
  playRound: (visit) => visit.act('pulls', PULL),
  probes: [
    ['plays', 'answers a pull with its round', async (visit, seed) => {
      await visit.open({ seed });
      for (const number of [1, 2]) {
        const round = { number, reels: REELS, matches: anyOf([0, 2, 3]), wager: '5.00', payout: MONEY, net: MONEY };
        const session = await visit.act('pulls', { wager: 5 }, { balance: MONEY, net: MONEY, round });
        visit.expect(session, { reels: valueAt(session, 'round.reels') });
      }
    }],

    ['seeds', 'draws the reels that a seed gives', async (visit, seed) => {
      for (const opening of [seed, '-9007199254740993']) {
        await visit.open({ seed: opening });
        for (const reels of pullsOf(opening, 4)) await visit.act('pulls', PULL, { round: { reels } });
      }
    }],
    ['seeds', 'takes a seed for one pull, and carries on from it', async (visit, seed) => {
      await visit.open({ seed: '1' });
      const [first, second] = pullsOf(seed, 2);
      await visit.act('pulls', { ...PULL, seed }, { round: { reels: first } });
      await visit.act('pulls', PULL, { round: { reels: second } });
    }],

    ['money', 'keeps the balance to the cent', async (visit, seed) => {
      await visit.open({ seed });
      let net = 0;
      for (const wager of [10, 20, 115, 435, 29, 57, 1, 820]) {
        const session = await visit.act('pulls', { wager: wager / 100 }, { round: { reels: REELS } });
        const payout = wager * PAYS[matchesOf(patternOf(valueAt(session, 'round.reels') as string[]))];
        net += payout - wager;
        const round = { payout: formatMoney(payout), net: formatMoney(payout - wager) };
        visit.expect(session, { balance: formatMoney(10_000 + net), net: formatMoney(net), round });
      }
    }],
    ['money', 'pays dictated reels by the pay table', async (visit, seed) => {
      await visit.open({ seed });
      for (const shown of ['Bars Bars Bars', 'Bars Bars Plums', 'Plums Bars Bars', 'Bars Plums Bars', 'Bars Bells Plums']) {
        const reels = shown.split(' ');
        const matches = matchesOf(patternOf(reels));
        const round = { reels, matches, payout: formatMoney(500 * PAYS[matches]) };
        await visit.act('pulls', { ...PULL, outcome: { reels } }, { round });
      }
    }],
    ['closes', 'closes below the loss limit, and not at it', async (visit, seed) => {
      await visit.open({ seed });
      await visit.act('pulls', { wager: '50.00', outcome: LOSS }, { status: 'open' });
      await visit.act('pulls', { wager: '0.01', outcome: LOSS }, { status: 'closed', closeReason: 'loss_limit' });
    }],

    ['refusals', 'refuses a wager that is out of range', async (visit, seed) => {
      await visit.open({ seed });
      for (const wager of [0, -5, '50.01']) await visit.refuse('invalid_request', 'pulls', { wager });
    }],
    ['refusals', 'refuses a wager that is no amount', async (visit, seed) => {
      await visit.open({ seed });
      for (const request of [{}, { wager: 'abc' }, { wager: '0.005' }]) await visit.refuse('invalid_request', 'pulls', request);
    }],
    ['refusals', 'refuses a wager above the balance, and draws nothing', async (visit, seed) => {
      await visit.open({ seed, bankroll: '5.00' });
      const reels = valueAt(await visit.act('pulls', PULL), 'round.reels');
      await visit.open({ seed, bankroll: '5.00' });
      await visit.refuse('insufficient_funds', 'pulls', { wager: '5.01' });
      await visit.act('pulls', PULL, { round: { reels } });
    }],
  ],
};
