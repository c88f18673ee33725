import { Injectable } from '@nestjs/common';
import { In, LessThan } from 'typeorm';
import { formatMoney } from '../../core/money';
import { formatId } from '../../platform/ids';
import { Cursors, type Page, type PageQuery } from '../../platform/routes/paging';
import { Database } from '../../storage/database';
import { GameSessionRow } from '../../storage/entities/game-session.entity';
import { LedgerEntryRow } from '../../storage/entities/ledger-entry.entity';
import type { Player } from '../auth/player';
import type { LedgerEntryDto } from './players.dto';

const CURSORS = Cursors.counting('ledger', Number.MAX_SAFE_INTEGER);

/** A player's ledger, the newest first. */
@Injectable()
export class LedgerService {
  constructor(private readonly database: Database) {}

  async page(player: Player, query: PageQuery): Promise<Page<LedgerEntryDto>> {
    const before = CURSORS.read(query);
    const entries = await this.database.use((manager) =>
      manager.find(LedgerEntryRow, {
        where: { playerId: player.id, ...(before !== undefined && { number: LessThan(before) }) },
        order: { number: 'DESC' },
        take: query.limit + 1,
      }),
    );
    const ids = entries.flatMap(({ sessionId }) => sessionId ?? []);
    const sessions = await this.database.use((manager) =>
      manager.find(GameSessionRow, { select: { id: true, game: true }, where: { id: In(ids) } }),
    );
    const games = new Map<string | null, string>(sessions.map(({ id, game }) => [id, game]));
    const view = (entry: LedgerEntryRow) =>
      viewEntry(player, entry, games.get(entry.sessionId) ?? null);
    return CURSORS.page(entries, query, (entry) => entry.number, view);
  }
}

function viewEntry(
  { publicId }: Player,
  entry: LedgerEntryRow,
  game: string | null,
): LedgerEntryDto {
  return {
    id: `${formatId('led', publicId)}_${entry.number}`,
    kind: entry.kind,
    amount: formatMoney(entry.amount),
    balance: formatMoney(entry.balance),
    sessionId: entry.sessionId && formatId('ses', entry.sessionId),
    game,
    createdAt: entry.createdAt.toISOString(),
  };
}
