import { viewTotals } from '../../../core/game';
import { formatMoney } from '../../../core/money';
import { asMoney, asWritten, type OutlineOf, TOTALS_OUTLINE } from '../../../core/outline';
import { nameOf } from '../../../core/values';
import { type Horse, HORSES, TOTAL_WEIGHT } from './horses';
import { type Odds, oddsOf } from './odds';
import { type Meeting, payoutOf, type Race } from './race';

export type MeetingView = ReturnType<typeof viewMeeting>;
export type RaceView = ReturnType<typeof viewRace>;

const horse = nameOf(HORSES);
export const RACE_OUTLINE: OutlineOf<RaceView> = {
  number: asWritten,
  laps: asWritten,
  track: asWritten,
  results: [{ position: asWritten, horse, odds: asMoney }],
  bets: [{ horse, wager: asMoney, odds: asMoney, payout: asMoney }],
  ...TOTALS_OUTLINE,
};

/** Odds are hundredths, as cents are. */
export const formatOdds: (odds: Odds) => string = formatMoney;

export function viewMeeting({ oddsRule, weights, bets, recentPositions }: Meeting) {
  const odds = (horse: Horse) => formatOdds(oddsOf(oddsRule, weights[horse]));
  return {
    oddsRule,
    bets: bets.map(({ horse, wager }) => ({ horse, wager: formatMoney(wager), odds: odds(horse) })),
    horses: HORSES.map((name) => ({
      name,
      odds: odds(name),
      chance: weights[name] / TOTAL_WEIGHT,
      recentPositions: recentPositions[name],
    })),
  };
}

export function viewRace(race: Race) {
  return {
    number: race.number,
    laps: race.laps,
    track: race.track,
    results: race.order.map((horse, index) => ({
      position: index + 1,
      horse,
      odds: formatOdds(race.odds[horse]),
    })),
    bets: race.bets.map((bet) => ({
      horse: bet.horse,
      wager: formatMoney(bet.wager),
      odds: formatOdds(race.odds[bet.horse]),
      payout: formatMoney(payoutOf(bet, race)),
    })),
    ...viewTotals(race),
  };
}
