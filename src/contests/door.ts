import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { EntityManager } from 'typeorm';
import { nameKey } from '../accounts/auth/credentials';
import type { Caller } from '../accounts/auth/player';
import { refusingTakenName } from '../accounts/auth/taken-names';
import { needsToken } from '../accounts/auth/token-refusals';
import { type CodeKind, TYPED_BY_A_CLASS, WrongCodes } from '../accounts/auth/wrong-codes';
import { CLOSE, GameList } from '../core/game';
import { invalid, quote } from '../core/input-error';
import { Refusal } from '../core/refusal';
import { openTable } from '../core/table';
import { Clock } from '../platform/clock';
import { readCode } from '../platform/codes';
import { formatId } from '../platform/ids';
import { KeyedMutex } from '../platform/keyed-mutex';
import type { IdempotencyKey } from '../platform/routes/idempotency-key';
import { Dealer } from '../sessions/dealer';
import { asOf, stepOf } from '../sessions/entry';
import { type SessionView, viewSession } from '../sessions/game-session';
import { holdWallet, keyOpening, newServerSeed } from '../sessions/opener';
import type { Seat } from '../sessions/seat';
import { SessionsRepository } from '../sessions/sessions.repository';
import { ContestEntryRow } from '../storage/entities/contest-entry.entity';
import { ContestRow } from '../storage/entities/contest.entity';
import { IdempotencyRepository } from '../storage/idempotency.repository';
import { ContestsRepository } from './contests.repository';
import { EntriesRepository } from './entries.repository';
import { CONTEST_CODE_LENGTH, CONTEST_FULL, MAX_ENTRANTS, NICKNAME_TAKEN } from './limits';
import { EntryRequestDto } from './requests.dto';
import { GRACE_MS, Runner } from './runner';

const CONTEST_CODES: CodeKind = { plural: 'contest codes', most: TYPED_BY_A_CLASS };

/** Lets entrants in, and sees them out when they delete their accounts. */
@Injectable()
export class Door {
  constructor(
    private readonly contests: ContestsRepository,
    private readonly entries: EntriesRepository,
    private readonly sessions: SessionsRepository,
    private readonly idempotency: IdempotencyRepository,
    private readonly wrongCodes: WrongCodes,
    private readonly dealer: Dealer,
    private readonly runner: Runner,
    private readonly games: GameList,
    private readonly mutex: KeyedMutex,
    private readonly clock: Clock,
  ) {}

  async enter(
    { code, name }: EntryRequestDto,
    caller: Caller | null,
    key: IdempotencyKey | null,
    address: string,
  ): Promise<SessionView> {
    const nickname = name ?? caller?.name;
    if (nickname === undefined)
      throw invalid('is required without a token: send a nickname', 'name');
    const { id, game: gameName } = await this.contestWith(code, address);
    const keyed = keyOpening(key, caller, { contest: id, name });
    const seating = () =>
      this.idempotency.once(keyed, async (manager) => {
        if (caller) await holdWallet(manager, caller);
        return { sessionId: await this.seat(manager, id, nickname, caller) };
      });
    // A room joins at once. It waits here, and not on a connection each.
    const { sessionId } = await refusingTakenName(
      this.mutex.run(`contest ${id}`, seating),
      NICKNAME_TAKEN,
    );

    const game = this.games.named(gameName);
    await this.dealer.catchUp(game, sessionId);
    const seat = { sessionId: formatId('ses', sessionId), caller };
    return viewSession(game, (await this.sessions.read(game, seat, this.clock.now())).session);
  }

  /** Leaving waits for any closed step, so that deleting an account dodges no loss. */
  async seeOut(caller: Caller): Promise<void> {
    for (const { contestId, sessionId } of await this.entries.stillPlayedBy(caller.id)) {
      if (sessionId) await this.leave(contestId, { sessionId: formatId('ses', sessionId), caller });
    }
    // Nobody else could steer them to their end.
    for (const { id } of await this.contests.unfinishedOf(caller.id)) {
      await this.contests.change(id, () => ({ ...this.runner.closing(), dueAt: this.clock.now() }));
    }
  }

  private async leave(contestId: string, seat: Seat): Promise<void> {
    await this.runner.tend(contestId);
    const contest = await this.contests.find({ id: contestId, isErased: false });
    if (!contest) return;
    await this.dealer.play(this.games.named(contest.game), seat, CLOSE).catch((error: unknown) => {
      // Another step has closed since.
      if (error instanceof Refusal && error.code === 'action_not_allowed')
        return this.leave(contestId, seat);
      throw error;
    });
  }

  private async contestWith(typed: string, address: string): Promise<ContestRow> {
    const code = readCode(typed);
    const contest = await this.wrongCodes.try(CONTEST_CODES, address, () =>
      /^\w+$/.test(code) ? this.contests.find({ code, isErased: false }) : null,
    );
    if (contest) return contest;
    const hint =
      code.length === CONTEST_CODE_LENGTH
        ? 'Check each character'
        : `A code has ${CONTEST_CODE_LENGTH} characters`;
    throw new Refusal('not_found', `No contest has the code ${quote(typed)}. ${hint}.`);
  }

  /** Gives the id of the entrant's game session. A player who has one gets it back. */
  private async seat(
    manager: EntityManager,
    contestId: string,
    name: string,
    caller: Caller | null,
  ): Promise<string> {
    let sessionId: string = randomUUID();
    await this.contests.changeIn(manager, contestId, async (contest) => {
      const earlier =
        caller && (await manager.findOneBy(ContestEntryRow, { contestId, playerId: caller.id }));
      if (earlier?.sessionId) {
        sessionId = earlier.sessionId;
        return {};
      }
      const now = this.clock.now();
      await refuseAtTheDoor(manager, asOf(contest, now), caller);

      const game = this.games.named(contest.game);
      const { terms, rulesVersion } = contest;
      const origin = {
        serverSeed: contest.serverSeed ?? newServerSeed(),
        mode: 'contest',
      } as const;
      const table = openTable(game, terms.options, origin, terms.bankroll, rulesVersion);
      const opening = { seed: null, bankroll: terms.bankroll, options: terms.options };
      const playerId = caller?.id ?? null;
      await this.sessions.insert(manager, {
        id: sessionId,
        game: game.name,
        playerId,
        opening,
        table,
        countedOn: null,
        createdAt: now,
        updatedAt: now,
      });

      const [number, step] = [contest.lastNumber + 1, stepOf(game, contest, table)];
      const blank = { isOpen: true, isReady: false, net: 0, rounds: 0, expectedLoss: 0 };
      await this.entries.insert(manager, {
        ...blank,
        contestId,
        number,
        sessionId,
        playerId,
        name,
        nameKey: nameKey(name),
        step,
      });
      // If this server dies before a latecomer has caught up, another sees to it.
      const grace = this.clock.after(GRACE_MS);
      const isLate = step < contest.closedStep && (contest.dueAt === null || contest.dueAt > grace);
      return { lastNumber: number, ...(isLate && { dueAt: grace }) };
    });
    return sessionId;
  }
}

async function refuseAtTheDoor(
  manager: EntityManager,
  contest: ContestRow,
  caller: Caller | null,
): Promise<void> {
  if (contest.isClosed) throw new Refusal('action_not_allowed', 'This contest is over.');
  if (!contest.joinable)
    throw new Refusal('action_not_allowed', 'The organiser has locked this contest.');
  if (contest.terms.accountsOnly && !caller)
    throw needsToken('This contest is for accounts only, so entering');
  // Counting is needed only once that many have ever entered.
  const mayBeFull = contest.lastNumber >= MAX_ENTRANTS;
  if (
    mayBeFull &&
    (await manager.countBy(ContestEntryRow, { contestId: contest.id })) >= MAX_ENTRANTS
  ) {
    throw new Refusal(CONTEST_FULL, `A contest takes at most ${MAX_ENTRANTS} entrants.`);
  }
}
