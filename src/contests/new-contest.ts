import { GameList } from '../core/game';
import { InputError, invalid } from '../core/input-error';
import { formatMoney } from '../core/money';
import { DEFAULT_BANKROLL } from '../core/table';
import { attempt } from '../core/values';
import { readRequest } from '../platform/validation/read-request';
import { fieldsOf, NoFieldsDto, type RequestClass } from '../platform/validation/request-fields';
import type { GameDefinition } from '../sessions/game-definition';
import type { Terms } from '../storage/entities/contest.entity';
import { MAX_ROUNDS_TOGETHER } from './limits';
import { ContestRequestDto } from './requests.dto';

export interface NewContest {
  readonly name: string;
  readonly game: GameDefinition;
  readonly terms: Terms;
  readonly endsAt: Date | null;
}

/** The classes of the fields that a game adds to a contest: its options, then those of its draws. */
export function contestClassesOf({
  options,
  contest,
}: GameDefinition): [RequestClass, RequestClass] {
  return [options ?? NoFieldsDto, contest?.draw ?? NoFieldsDto];
}

/** Reads the request for a contest. Which fields it may have depends on its game. */
export function readNewContest(
  games: GameList<GameDefinition>,
  written: Record<string, unknown>,
): NewContest {
  const game = attempt((name) => games.named(name), written.game);
  if (game instanceof InputError) throw game.under('game');

  const sent = Object.entries(written);
  const namesIn = (...dtos: RequestClass[]) =>
    dtos.flatMap((dto) => fieldsOf(dto)).map(({ name }) => name);
  const [options = {}, draw = {}] = contestClassesOf(game).map((dto) =>
    readRequest(dto, Object.fromEntries(sent.filter(([name]) => namesIn(dto).includes(name)))),
  );
  // Another game's field may be null, as it is in an answer.
  const [own, any] = [
    namesIn(...contestClassesOf(game)),
    namesIn(...games.all.flatMap(contestClassesOf)),
  ];
  const rest = sent.filter(([name, value]) => !(value === null ? any : own).includes(name));
  const request = readRequest(ContestRequestDto, Object.fromEntries(rest));

  const { name, pace, rounds, rankBy, betSeconds = null, endsAt } = request;
  const { accountsOnly = pace === 'own' && rankBy === 'net' } = request;
  const needed = rounds * (game.contest?.roundStake ?? 0);
  const { bankroll = Math.max(DEFAULT_BANKROLL, needed) } = request;
  if (bankroll < needed)
    throw invalid(
      `must cover every round's stake: send at least ${formatMoney(needed)}`,
      'bankroll',
    );
  refuseWhatGameLacks(game, request);
  const terms = { pace, rounds, bankroll, rankBy, accountsOnly, betSeconds, options, draw };
  return { name, game, terms, endsAt: endsAt === undefined ? null : new Date(endsAt) };
}

function refuseWhatGameLacks(
  game: GameDefinition,
  { pace, rounds, rankBy, betSeconds }: ContestRequestDto,
): void {
  if (rankBy === 'skill' && !game.contest?.skill)
    throw invalid(`must be net: ${game.name} has no measure of skill`, 'rankBy');
  if (pace === 'own') {
    if (betSeconds !== undefined)
      throw invalid('is for together pace: at own pace, send endsAt', 'betSeconds');
  } else if (!game.together) {
    throw invalid(`must be own: ${game.name} is not played together`, 'pace');
  } else if (rounds > MAX_ROUNDS_TOGETHER) {
    throw invalid(
      `must be at most ${MAX_ROUNDS_TOGETHER} at together pace, not ${rounds}`,
      'rounds',
    );
  }
}
