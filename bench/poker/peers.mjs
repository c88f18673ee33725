// Each evaluator through its fastest public API, with cards already in its own codes. A peer has:
//
//   code(name)             its code for a card
//   rankAll(hands, out)    its value for each seven-card hand
//   strength(value)        that value from 1 to 7462
//   tally(hands, unseen)   the number of boards for each set of winners
//
// The loops are written out for each peer, because a shared loop would stop V8 from inlining them.
import pokertools from '@pokertools/evaluator';
import phe from 'phe';
import pokerEvaluator from 'poker-evaluator';

const { evaluate } = pokertools;
const { evaluateCardCodes } = phe;
const { evalCard } = pokerEvaluator;

const lowestFirst = (value) => 7463 - value;

/** How many strengths lie below each of poker-evaluator's hand types, which count from 1. */
const BELOW_TYPE = [0, 0, 1277, 4137, 4995, 5853, 5863, 7140, 7296, 7452];
/** Where poker-evaluator's walk through its table starts. */
const NO_CARDS = 53;

export const PEERS = {
  '@pokertools/evaluator': {
    code: (name) => pokertools.getCardCode(name),
    strength: lowestFirst,
    rankAll(hands, out) {
      for (let hand = 0; hand < hands.length; hand++) out[hand] = evaluate(hands[hand]);
    },
    tally: (hands, unseen) => tallyWhole(hands, unseen, (seven) => -evaluate(seven)),
  },
  phe: {
    code: ([rank, suit]) => phe.cardCode(rank, suit),
    strength: lowestFirst,
    rankAll(hands, out) {
      for (let hand = 0; hand < hands.length; hand++) out[hand] = evaluateCardCodes(hands[hand]);
    },
    tally: (hands, unseen) => tallyWhole(hands, unseen, (seven) => -evaluateCardCodes(seven)),
  },
  'poker-evaluator': {
    code: ([rank, suit]) => 4 * '23456789TJQKA'.indexOf(rank) + 'cdhs'.indexOf(suit) + 1,
    strength: (value) => BELOW_TYPE[value >> 12] + (value & 0xfff),
    rankAll(hands, out) {
      for (let hand = 0; hand < hands.length; hand++) {
        let state = NO_CARDS;
        for (let card = 0; card < 7; card++) state = evalCard(state + hands[hand][card]);
        out[hand] = state;
      }
    },
    tally: tallyStepwise,
  },
};

/** Evaluates all seven cards of each hand on each board. */
function tallyWhole(hands, unseen, valueOf) {
  const tally = new Int32Array(1 << hands.length);
  const seven = [0, 0, 0, 0, 0, 0, 0];
  const values = new Int32Array(hands.length);
  const deal = (place, from) => {
    for (let next = from; next < unseen.length; next++) {
      seven[place] = unseen[next];
      if (place < 6) {
        deal(place + 1, next + 1);
        continue;
      }
      for (let hand = 0; hand < hands.length; hand++) {
        seven[0] = hands[hand][0];
        seven[1] = hands[hand][1];
        values[hand] = valueOf(seven);
      }
      tally[winnersOf(values)]++;
    }
  };
  deal(2, 0);
  return tally;
}

/** `evalCard` takes one card at a time, so boards share the steps of the cards that they share. */
function tallyStepwise(hands, unseen) {
  const tally = new Int32Array(1 << hands.length);
  const states = Array.from({ length: 6 }, () => new Int32Array(hands.length));
  states[0].set(hands.map(([first, second]) => evalCard(evalCard(NO_CARDS + first) + second)));
  const deal = (dealt, from) => {
    const before = states[dealt];
    const after = states[dealt + 1];
    for (let next = from; next < unseen.length; next++) {
      for (let hand = 0; hand < after.length; hand++) {
        after[hand] = evalCard(before[hand] + unseen[next]);
      }
      if (dealt < 4) deal(dealt + 1, next + 1);
      else tally[winnersOf(after)]++;
    }
  };
  deal(0, 0);
  return tally;
}

function winnersOf(values) {
  let best = values[0];
  let winners = 1;
  for (let hand = 1; hand < values.length; hand++) {
    if (values[hand] > best) {
      best = values[hand];
      winners = 1 << hand;
    } else if (values[hand] === best) {
      winners |= 1 << hand;
    }
  }
  return winners;
}
