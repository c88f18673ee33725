import { Injectable } from '@nestjs/common';
import { Batcher } from '../storage/batcher';
import { Database } from '../storage/database';
import { placesOf } from '../accounts/wallets/standings';
import type { Effects } from './effects';
import { type Claim, KEY_LIFETIME_MS } from './idempotency';
import { storeActions } from './store-actions.sql';

type Row = ReturnType<typeof rowOf>;

/** Stores the actions of many game sessions in one statement, and so in one commit. */
@Injectable()
export class ActionWriter {
  private readonly writes = new Batcher(async (batch: Row[]) => {
    const sql = storeActions({
      ranked: batch.some((row) => row.wallet !== undefined),
      keyed: batch.some((row) => row.key !== undefined),
    });
    const unique = withoutRivals(batch);
    const parameters = [JSON.stringify(unique), unique.length];
    const stored = await this.database.query<{ id: string }>(sql, parameters);
    const ids = new Set(stored.map(({ id }) => id));
    return batch.map((row) => ids.has(row.id) && unique.includes(row));
  });

  constructor(private readonly database: Database) {}

  /** True once committed. False if another request got there first: then nothing was stored. */
  write(effects: Effects, claimed: Claim | null, answer: object): Promise<boolean> {
    return this.writes.submit(rowOf(effects, claimed, answer));
  }
}

/** Two rows for one game session or one wallet would both pass the statement's version check. */
function withoutRivals(batch: readonly Row[]): Row[] {
  const taken = new Set<string | number>();
  return batch.filter(({ id, player_id }) => taken.size < taken.add(player_id ?? id).size);
}

function rowOf(effects: Effects, claimed: Claim | null, answer: object) {
  const { action, move, session, posting, score } = effects;
  const { table, updatedAt } = session;
  return {
    id: session.id,
    version: table.version,
    state: table.state,
    generator: table.generator,
    balance: posting ? undefined : table.balance,
    net: table.net,
    rounds: table.rounds,
    close_reason: table.closeReason ?? undefined,
    counted_on: session.countedOn ?? undefined,
    at: updatedAt.toISOString(),
    action,
    round_number: move.finished?.number ?? table.rounds + 1,
    round: move.finished ?? undefined,
    wagered: move.wagered,
    paid: move.paid,
    refunded: move.refunded,
    ...(posting && {
      player_id: session.playerId,
      wallet: posting.wallet,
      wallet_version: posting.wallet.walletVersion,
      entries: posting.entries,
    }),
    ...(score && { score, ...placesOf(session.game, score.day) }),
    ...(claimed && {
      key: claimed.text,
      request_hash: claimed.requestHash,
      response: answer,
      expires_at: new Date(updatedAt.getTime() + KEY_LIFETIME_MS).toISOString(),
    }),
  };
}
