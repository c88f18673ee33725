import { randomBytes, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { badToken, type Caller, needsToken } from '../accounts/auth/player';
import { type Game, type GameTypes, RULES_VERSION } from '../core/game';
import { invalid, invalidParameter } from '../core/input-error';
import type { Cents } from '../core/money';
import type { Seed } from '../core/seed';
import { DEFAULT_BANKROLL, type Mode, openTable, refuseFieldsOfOtherMode } from '../core/table';
import { GameSessionRow } from '../storage/entities/game-session.entity';
import { PlayerRow } from '../storage/entities/player.entity';
import { type IdempotencyKey, KEY_HEADER } from '../platform/routes/idempotency-key';
import { Clock } from '../platform/clock';
import { Turns } from '../platform/turns';
import { type GameSession, type ViewOf, viewSession } from './game-session';
import { type Claim, claim, Idempotency } from './idempotency';

export interface OpenRequest {
  readonly mode?: Mode;
  readonly seed?: Seed;
  readonly bankroll?: Cents;
}

const GUESTS = '00000000-0000-0000-0000-000000000000';
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

@Injectable()
export class Opener {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly turns: Turns,
    private readonly clock: Clock,
  ) {}

  /** The request's other fields are the game's own options. */
  async open<T extends GameTypes>(
    game: Game<T>,
    request: OpenRequest,
    caller: Caller | null,
    key: IdempotencyKey | null,
  ): Promise<ViewOf<T>> {
    const { mode: written, seed, bankroll, ...options } = request;
    const mode = modeOf(written, caller);
    refuseFieldsOfOtherMode(mode, request);
    const claimed = claimOpening(key, caller, { game: game.name, mode, seed, bankroll, options });

    const store = () =>
      this.idempotency.once(claimed, async (manager) => {
        const wallet = caller && (await holdWallet(manager, caller));
        const now = this.clock.now();
        const session: GameSession<T> = {
          id: randomUUID(),
          game: game.name,
          rulesVersion: RULES_VERSION,
          playerId: caller?.id ?? null,
          ...(mode === 'ranked'
            ? openRanked(game, options, wallet)
            : openPractice(game, options, request)),
          countedOn: null,
          createdAt: now,
          updatedAt: now,
        };
        const { table, ...columns } = session as GameSession;
        const balance = mode === 'ranked' ? null : table.balance;
        await manager.insert(GameSessionRow, { ...columns, ...table, balance });
        return viewSession(game, session);
      });
    // Repeats wait here, and not on a connection each.
    return claimed ? this.turns.take(`opening ${claimed.scope} ${claimed.text}`, store) : store();
  }
}

function modeOf(written: Mode | undefined, caller: Caller | null): Mode {
  if (written === undefined && caller) {
    throw invalid('is required with a token: send ranked, or practice for no score', 'mode');
  }
  if (written === 'ranked' && !caller) throw needsToken('Ranked play');
  return written ?? 'practice';
}

function claimOpening(
  key: IdempotencyKey | null,
  caller: Caller | null,
  request: object,
): Claim | null {
  if (key && !caller && !UUID.test(key.text)) {
    throw invalidParameter(
      KEY_HEADER,
      'must be a random UUID without a token, since whoever knows it gets the game session',
    );
  }
  return claim(key, caller?.publicId ?? GUESTS, request);
}

/** Keeps the account from being deleted meanwhile, and lets its bets go on. */
async function holdWallet(manager: EntityManager, { id }: Caller): Promise<Cents> {
  const player = await manager.findOne(PlayerRow, {
    select: { balance: true, id: true },
    where: { id },
    lock: { mode: 'for_key_share' },
  });
  if (!player) throw badToken();
  return player.balance;
}

function openRanked<T extends GameTypes>(game: Game<T>, options: object, wallet: Cents | null) {
  const serverSeed = randomBytes(32).toString('hex');
  return {
    opening: { seed: null, bankroll: null, options },
    table: openTable(game, options, { serverSeed }, wallet),
  };
}

function openPractice<T extends GameTypes>(game: Game<T>, options: object, request: OpenRequest) {
  const { seed = randomBytes(8).readBigInt64BE().toString(), bankroll = DEFAULT_BANKROLL } =
    request;
  return {
    opening: { seed, bankroll, options },
    table: openTable(game, options, { seed }, bankroll),
  };
}
