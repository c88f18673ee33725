import { Injectable } from '@nestjs/common';
import type { Player } from '../accounts/auth/player';
import { type Game, GameList, type GameTypes } from '../core/game';
import { hashServerSeed } from '../core/hmac-random';
import { formatMoney } from '../core/money';
import { Refusal } from '../core/refusal';
import { Clock } from '../platform/clock';
import { formatId } from '../platform/ids';
import { fieldsOf } from '../platform/validation/request-fields';
import { togetherIn, withholdsReviews } from '../sessions/entry';
import type { GameDefinition } from '../sessions/game-definition';
import { ContestRow } from '../storage/entities/contest.entity';
import { ContestsRepository } from './contests.repository';
import { EntriesRepository } from './entries.repository';
import { houseTable } from './house';
import { contestClassesOf } from './new-contest';

const LEADERS = 10;

/** A contest with its board, as read at one time. */
export type Sight = Awaited<ReturnType<ContestViews['look']>>;

/** What anyone with a contest's id may see. */
@Injectable()
export class ContestViews {
  constructor(
    private readonly contests: ContestsRepository,
    private readonly entries: EntriesRepository,
    private readonly games: GameList<GameDefinition>,
    private readonly clock: Clock,
  ) {}

  async read(id: string, caller: Player | null) {
    return this.view(await this.look(id), { caller });
  }

  async look(id: string) {
    const contest = await this.contests.get(id);
    const [counts, leaders] = await Promise.all([
      this.entries.counts(id),
      this.standings(contest, { count: LEADERS }),
    ]);
    return { contest, counts, leaders };
  }

  /** An earlier `step` is for a stream that has yet to hear of it. */
  view(
    { contest, counts, leaders }: Sight,
    { caller = null, step = contest.step }: { caller?: Player | null; step?: number } = {},
  ) {
    const { terms, serverSeed } = contest;
    const game = this.games.named(contest.game);
    const status = step < contest.step ? 'running' : contest.status;
    const house = houseTable(game, contest, step);
    const round = house && game.latestRound(house.state);
    const gameFields = this.games.all.flatMap(contestClassesOf).flatMap((dto) => fieldsOf(dto));
    return {
      ...viewHeading(contest, caller),
      status,
      step,
      lastStep: togetherIn(game, terms)?.lastStep(terms.rounds) ?? 1,
      ...counts,
      round: round && game.together ? game.viewRound(game.together.withoutBets(round)) : null,
      table: house && game.viewState(house.state),
      leaders,
      fairness:
        serverSeed === null
          ? null
          : {
              serverSeedHash: hashServerSeed(serverSeed),
              serverSeed: status === 'finished' ? serverSeed : null,
            },
      bankroll: formatMoney(terms.bankroll),
      rankBy: terms.rankBy,
      accountsOnly: terms.accountsOnly,
      joinable: contest.joinable,
      betSeconds: terms.betSeconds,
      ...Object.fromEntries(gameFields.map(({ name }) => [name, null])),
      ...terms.options,
      ...terms.draw,
      endsAt: contest.endsAt?.toISOString() ?? null,
      steppedAt: contest.steppedAt.toISOString(),
      advanceAt: contest.advanceAt?.toISOString() ?? null,
      serverTime: this.clock.now().toISOString(),
    };
  }

  async standings(contest: ContestRow, range: { number?: number; skip?: number; count: number }) {
    const hasLoss =
      this.games.named(contest.game).contest?.skill !== undefined && !withholdsReviews(contest);
    return (await this.entries.standings(contest, range)).map(
      ({ rank, number, name, net, rounds, expectedLoss }) => ({
        rank,
        number,
        name,
        net: formatMoney(net),
        rounds,
        expectedLoss: hasLoss ? expectedLoss : null,
      }),
    );
  }

  /** A round that everyone has been shown, for a game's own routes. */
  async sharedRound<T extends GameTypes>(
    game: Game<T>,
    id: string,
    number: number,
  ): Promise<T['round']> {
    const contest = await this.contests.get(id);
    const step = contest.game === game.name ? game.together?.lastStep(number) : undefined;
    const house =
      step !== undefined && step <= contest.step ? houseTable(game, contest, step) : null;
    const round = house && game.latestRound(house.state);
    if (round) return round;
    throw new Refusal(
      'not_found',
      `This contest has shown no ${game.name} round ${number} to everyone.`,
    );
  }
}

/** What a list shows of a contest. */
export function viewHeading(contest: ContestRow, caller: Player | null) {
  const { id, name, game, terms, status, createdAt } = contest;
  const code = caller && caller.id === contest.organiserId ? contest.code : null;
  return {
    id: formatId('con', id),
    name,
    game,
    pace: terms.pace,
    rounds: terms.rounds,
    status,
    code,
    createdAt: createdAt.toISOString(),
  };
}
