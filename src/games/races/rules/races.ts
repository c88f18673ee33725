import type { Effect, Game, PlayContext } from '../../../core/game';
import { type Cents, formatMoney, total } from '../../../core/money';
import { Refusal, type RefusalKind } from '../../../core/refusal';
import type { Bet, RacesAction, Start } from './actions';
import { drawOrder, perHorse } from './horses';
import { oddsOf, type OddsRule, openingWeights, weightsAfter } from './odds';
import { type Meeting, payoutOf, type Race } from './race';
import { type MeetingView, RACE_OUTLINE, type RaceView, viewMeeting, viewRace } from './views';

export const MAX_BETS = 20;
const RECENT_RACES = 5;
const TIMELINE_SEEDS = 1_000_000_000;

export const TOO_MANY_BETS: RefusalKind = {
  code: 'too_many_bets',
  status: 409,
  title: 'The race has all the bets that it takes',
};

export interface Races {
  options: { readonly oddsRule: OddsRule };
  state: Meeting;
  action: RacesAction;
  round: Race;
  stateView: MeetingView;
  roundView: RaceView;
}

export const races: Game<Races> = {
  name: 'races',
  rulesVersion: 1,
  drawsOn: 'start',
  undo: { type: 'withdraw' },
  roundOutline: RACE_OUTLINE,

  open: ({ oddsRule }, random) => ({
    oddsRule,
    weights: openingWeights(oddsRule, random),
    bets: [],
    recentPositions: perHorse(() => []),
    lastRace: null,
  }),

  legalActions({ bets }, balance) {
    const actions: RacesAction['type'][] = [];
    if (bets.length < MAX_BETS && balance > 0) actions.push('bet');
    if (bets.length > 0) actions.push('withdraw');
    return [...actions, 'start'];
  },

  play(meeting, action, context) {
    switch (action.type) {
      case 'bet':
        return placeBet(meeting, action);
      case 'withdraw':
        return withdrawBets(meeting);
      case 'start':
        return runRace(meeting, action, context);
    }
  },

  close: refundBets,
  atStake,
  latestRound: (meeting) => meeting.lastRace,

  viewState: viewMeeting,
  viewRound: viewRace,
  viewAction: (action) =>
    action.type === 'bet' ? { ...action, wager: formatMoney(action.wager) } : action,
};

function atStake({ bets }: Meeting): Cents {
  return total(bets.map((bet) => bet.wager));
}

function placeBet(meeting: Meeting, { horse, wager }: Bet): Effect<Races> {
  if (meeting.bets.length >= MAX_BETS) {
    throw new Refusal(
      TOO_MANY_BETS,
      `A race takes at most ${MAX_BETS} bets. Start it, or withdraw them.`,
    );
  }
  return { state: { ...meeting, bets: [...meeting.bets, { horse, wager }] }, wagered: wager };
}

function withdrawBets(meeting: Meeting): Effect<Races> {
  if (meeting.bets.length === 0) {
    throw new Refusal(
      'action_not_allowed',
      'There is no bet to withdraw. Place one, or start the race.',
    );
  }
  return refundBets(meeting);
}

function refundBets(meeting: Meeting): Effect<Races> {
  return { state: { ...meeting, bets: [] }, refunded: atStake(meeting) };
}

function runRace(
  meeting: Meeting,
  { laps, track, outcome }: Start,
  { random, roundNumber }: PlayContext,
): Effect<Races> {
  const { oddsRule, weights, bets } = meeting;
  const drawn = drawOrder(weights, random);
  const timelineSeed = random.nextInt(TIMELINE_SEEDS);
  const order = outcome?.order ?? drawn;

  const odds = perHorse((horse) => oddsOf(oddsRule, weights[horse]));
  const wager = atStake(meeting);
  const payout = total(bets.map((bet) => payoutOf(bet, { order, odds })));
  const race = { number: roundNumber, laps, track, order, odds, bets, timelineSeed, wager, payout };

  const state = {
    oddsRule,
    weights: weightsAfter(oddsRule, weights, order),
    bets: [],
    recentPositions: perHorse((horse) =>
      [...meeting.recentPositions[horse], order.indexOf(horse) + 1].slice(-RECENT_RACES),
    ),
    lastRace: race,
  };
  return { state, paid: payout, finished: race };
}
