import { randomBytes, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type EntityManager, In } from 'typeorm';
import type { Caller } from '../accounts/auth/player';
import { badToken, needsToken } from '../accounts/auth/token-refusals';
import { dayOf } from '../accounts/wallets/standings';
import type { Game, GameTypes } from '../core/game';
import { type Mode, refuseFieldsOfOtherMode } from '../core/generator';
import { invalid, invalidParameter } from '../core/input-error';
import type { Cents } from '../core/money';
import type { Seed } from '../core/seed';
import { DEFAULT_BANKROLL, openTable, type Origin } from '../core/table';
import { Clock } from '../platform/clock';
import { KEY_HEADER } from '../platform/http/headers';
import { KeyedMutex } from '../platform/keyed-mutex';
import type { IdempotencyKey } from '../platform/routes/idempotency-key';
import { PlayerRow } from '../storage/entities/player.entity';
import {
  IdempotencyRepository,
  type KeyedRequest,
  keyRequest,
} from '../storage/idempotency.repository';
import { type GameSession, type ViewOf, viewSession } from './game-session';
import type { OpenRequest } from './requests.dto';
import { SessionsRepository } from './sessions.repository';

export const newServerSeed = (): string => randomBytes(32).toString('hex');
const newSeed = (): Seed => randomBytes(8).readBigInt64BE().toString();

const GUESTS = '00000000-0000-0000-0000-000000000000';
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

@Injectable()
export class OpeningService {
  constructor(
    private readonly sessions: SessionsRepository,
    private readonly idempotency: IdempotencyRepository,
    private readonly mutex: KeyedMutex,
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
    const keyed = keyOpening(key, caller, { game: game.name, mode, seed, bankroll, options });

    const origin: Origin =
      mode === 'ranked' ? { serverSeed: newServerSeed() } : { seed: seed ?? newSeed() };
    const opening =
      'seed' in origin
        ? { ...origin, bankroll: bankroll ?? DEFAULT_BANKROLL, options }
        : { seed: null, bankroll: null, options };

    const store = () =>
      this.idempotency.once(keyed, async (manager) => {
        const wallet = caller && (await holdWallet(manager, caller));
        const now = this.clock.now();
        const session: GameSession<T> = {
          id: randomUUID(),
          game: game.name,
          playerId: caller?.id ?? null,
          opening,
          table: openTable(game, options, origin, opening.bankroll ?? wallet),
          entry: null,
          countedOn: null,
          countedToday: caller
            ? await this.sessions.countedToday(manager, caller.id, game.name, dayOf(now))
            : 0,
          createdAt: now,
          updatedAt: now,
        };
        await this.sessions.insert(manager, [session]);
        return viewSession(game, session);
      });
    return oneAtATime(this.mutex, keyed, store);
  }
}

function modeOf(written: Mode | undefined, caller: Caller | null): Mode {
  if (written === undefined && caller) {
    throw invalid('is required with a token: send ranked, or practice for no score', 'mode');
  }
  if (written === 'ranked' && !caller) throw needsToken('Ranked play');
  return written ?? 'practice';
}

export function keyOpening(
  key: IdempotencyKey | null,
  caller: Caller | null,
  request: object,
): KeyedRequest | null {
  if (key && !caller && !UUID.test(key.text)) {
    throw invalidParameter(
      KEY_HEADER,
      'must be a random UUID without a token, since whoever knows it gets the game session',
    );
  }
  return keyRequest(key, caller?.publicId ?? GUESTS, request);
}

/** Repeats of an opening wait for each other here, and not on a connection each. */
export function oneAtATime<T>(
  mutex: KeyedMutex,
  keyed: KeyedRequest | null,
  work: () => Promise<T>,
): Promise<T> {
  return keyed ? mutex.run(`opening ${keyed.scope} ${keyed.text}`, work) : work();
}

/** Keeps the accounts from being deleted meanwhile, and lets their bets go on. Gives their balances. */
export async function holdWallets(
  manager: EntityManager,
  playerIds: readonly number[],
): Promise<Map<number, Cents>> {
  if (playerIds.length === 0) return new Map();
  const players = await manager.find(PlayerRow, {
    select: { balance: true, id: true, name: true },
    where: { id: In(playerIds) },
    order: { id: 'ASC' },
    lock: { mode: 'for_key_share' },
  });
  // An account that is being erased has no name.
  return new Map(players.filter(({ name }) => name).map(({ id, balance }) => [id, balance]));
}

async function holdWallet(manager: EntityManager, { id }: Caller): Promise<Cents> {
  const balance = (await holdWallets(manager, [id])).get(id);
  if (balance === undefined) throw badToken();
  return balance;
}
