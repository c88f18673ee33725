import { JavaRandom } from '../../../core/java-random';
import { formatMoney } from '../../../core/money';
import type { Seed } from '../../../core/seed';
import { formatCard } from '../../../games/poker/engine/cards';
import { rankHand, winners } from '../../../games/poker/engine/hand-rank';
import { dealLayout } from '../../../games/poker/rules/layout';
import type { GameCore } from './core';
import { BOOLEAN, CARD, MONEY, several, valueAt } from './shapes';
import type { Visit } from './visit';

const stakes = (...wagers: number[]) => ({
  bets: wagers.map((wager, hand) => ({ hand, wager: formatMoney(100 * wager) })),
});
const BETS = stakes(3, 1);

/** The first deals of a seed, as they stand at the river. */
function dealsOf(seed: Seed, count: number) {
  const random = JavaRandom.fromSeed(seed);
  return Array.from({ length: count }, () => dealLayout(random)).map(({ hands, board }) => ({
    round: {
      hands: hands.map((cards) => ({ cards: cards.map(formatCard) })),
      board: board.map(formatCard),
    },
  }));
}

async function playRound(visit: Visit, deal: object = {}): Promise<unknown> {
  let session = await visit.act('deal', deal);
  for (let street = 0; street < 3; street++) {
    await visit.act('bets', BETS);
    session = await visit.act('advance');
  }
  return session;
}

// prettier-ignore
export const pokerCore: GameCore = {
  opening: {},
  firstAction: ['deal'],
  playRound,
  probes: [
    ['plays', 'deals, and shows one street after another', async (visit, seed) => {
      await visit.open({ seed });
      const hands = several(4, { cards: [CARD, CARD], won: null });
      await visit.act('deal', {}, { round: { number: 1, street: 'preflop', board: [], hands, wager: '12.00' } });
      for (const [index, street] of ['flop', 'turn', 'river'].entries()) {
        await visit.act('bets', BETS);
        const end = street === 'river' && { status: 'settled', hands: several(4, { won: BOOLEAN }), payout: MONEY, net: MONEY };
        await visit.act('advance', {}, { round: { street, board: several(3 + index, CARD), ...end } });
      }
    }],

    ['seeds', 'deals the cards that a seed gives', async (visit, seed) => {
      await visit.open({ seed });
      for (const deal of dealsOf(seed, 2)) visit.expect(await playRound(visit), deal);
    }],
    ['seeds', 'takes a seed for one deal, and carries on from it', async (visit, seed) => {
      await visit.open({ seed: '1' });
      for (const [index, deal] of dealsOf(seed, 2).entries()) visit.expect(await playRound(visit, index ? {} : { seed }), deal);
    }],

    ['money', 'takes the whole stake at the deal', async (visit, seed) => {
      await visit.open({ seed });
      await visit.act('deal', {}, { balance: '88.00' });
      await visit.act('bets', BETS, { balance: '88.00' });
    }],
    ['money', 'pays the bets on every winning hand', async (visit, seed) => {
      await visit.open({ seed });
      const random = JavaRandom.fromSeed(seed);
      let balance = 10_000;
      // One winner that is backed, one that is not, and a tie between the two backed hands.
      for (const wanted of ['1', '2', '0,1']) {
        let layout, won: number[];
        do {
          layout = dealLayout(random);
          const { board } = layout;
          won = winners(layout.hands.map((cards) => rankHand([...cards, ...board])));
        } while (won.join() !== wanted);
        const outcome = { hands: layout.hands.map((cards) => cards.map(formatCard)), board: layout.board.map(formatCard) };
        const payout = (won.includes(0) ? 1800 : 0) + (won.includes(1) ? 600 : 0);
        balance += payout - 1200;
        const hands = [0, 1, 2, 3].map((hand) => ({ won: won.includes(hand) }));
        visit.expect(await playRound(visit, { outcome }), { balance: formatMoney(balance), round: { hands, payout: formatMoney(payout) } });
      }
    }],
    ['closes', 'forfeits a round in progress at the close', async (visit, seed) => {
      await visit.open({ seed });
      const balance = valueAt(await visit.act('deal'), 'balance');
      await visit.act('close', {}, { balance, round: { status: 'forfeited' } });
    }],

    ['refusals', 'refuses an action out of order', async (visit, seed) => {
      await visit.open({ seed });
      await visit.refuse('action_not_allowed', 'bets', BETS);
      await visit.act('deal');
      for (const route of ['deal', 'advance']) await visit.refuse('action_not_allowed', route);
    }],
    ['refusals', 'refuses bets that are not 4.00 in whole dollars', async (visit, seed) => {
      await visit.open({ seed });
      await visit.act('deal');
      for (const bets of [stakes(3), stakes(4, 1), stakes(2.5, 1.5)]) await visit.refuse('invalid_request', 'bets', bets);
    }],
    ['refusals', 'refuses a later bet on a hand that was not backed', async (visit, seed) => {
      await visit.open({ seed });
      await visit.act('deal');
      await visit.act('bets', stakes(4));
      await visit.act('advance');
      await visit.refuse('hand_not_eligible', 'bets', BETS);
    }],
    ['refusals', 'refuses a deal with less than 12.00', async (visit, seed) => {
      await visit.open({ seed, bankroll: '11.99' });
      await visit.refuse('insufficient_funds', 'deal');
    }],
  ],
};
