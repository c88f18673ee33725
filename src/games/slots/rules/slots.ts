import { type Draw, type Game, type Round, type RoundView, viewTotals } from '../../../core/game';
import { type Cents, formatMoney } from '../../../core/money';
import { asWritten, type OutlineOf, TOTALS_OUTLINE } from '../../../core/outline';
import { nameOf } from '../../../core/values';
import {
  countMatches,
  LOSS_LIMIT,
  type Matches,
  PAYS,
  type Reels,
  RESTING_REELS,
  spin,
  SYMBOLS,
} from './machine';

export interface Pull extends Round {
  readonly reels: Reels;
}

export interface PullView extends RoundView {
  readonly reels: Reels;
  readonly matches: Matches;
}

const PULL_OUTLINE: OutlineOf<PullView> = {
  number: asWritten,
  reels: [nameOf(SYMBOLS)],
  matches: asWritten,
  ...TOTALS_OUTLINE,
};

export interface Slots {
  options: object;
  state: { readonly lastPull: Pull | null };
  action: Draw & {
    readonly type: 'pull';
    readonly wager: Cents;
    readonly outcome?: { readonly reels: Reels };
  };
  round: Pull;
  stateView: { readonly reels: Reels };
  roundView: PullView;
}

export const slots: Game<Slots> = {
  name: 'slots',
  rulesVersion: 1,
  drawsOn: 'pull',
  roundOutline: PULL_OUTLINE,
  drawFields: ['reels'],

  open: () => ({ lastPull: null }),

  legalActions: (_state, balance) => (balance > 0 ? ['pull'] : []),

  play(_state, { wager, outcome }, { random, roundNumber, net }) {
    const drawn = spin(random);
    const reels = outcome?.reels ?? drawn;
    const payout = wager * PAYS[countMatches(reels)];
    const pull = { number: roundNumber, reels, wager, payout };
    const closes = net + payout - wager < -LOSS_LIMIT ? 'loss_limit' : undefined;
    return { state: { lastPull: pull }, wagered: wager, paid: payout, finished: pull, closes };
  },

  close: (state) => ({ state }),
  atStake: () => 0,
  latestRound: (state) => state.lastPull,

  viewState: (state) => ({ reels: state.lastPull?.reels ?? RESTING_REELS }),

  viewRound: (pull) => ({
    number: pull.number,
    reels: pull.reels,
    matches: countMatches(pull.reels),
    ...viewTotals(pull),
  }),

  viewAction: (action) => ({ ...action, wager: formatMoney(action.wager) }),
};
