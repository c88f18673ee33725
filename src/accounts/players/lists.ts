import { Injectable } from '@nestjs/common';
import { LessThan } from 'typeorm';
import type { Player } from '../auth/player';
import { formatMoney } from '../../core/money';
import { Database } from '../../storage/database';
import { GameSessionRow } from '../../storage/entities/game-session.entity';
import { LedgerEntryRow } from '../../storage/entities/ledger-entry.entity';
import { Cursors, type Page, type PageQuery } from '../../platform/routes/paging';
import { formatId, readId } from '../../platform/ids';
import { statusOf } from '../../sessions/game-session';
import type { LedgerEntryDto, SessionsQuery, SessionSummaryDto } from './players.dto';

const LEDGER = Cursors.counting('ledger', Number.MAX_SAFE_INTEGER);

const SESSIONS = new Cursors('sessions', (written) => {
  const [, ms, sessionId = ''] = /^(\d{1,13}) (.+)$/.exec(written) ?? [];
  const id = readId('ses', sessionId);
  return id === undefined ? undefined : { createdAt: new Date(Number(ms)), id };
});

/** A player's ledger and game sessions, the newest first. */
@Injectable()
export class PlayerLists {
  constructor(private readonly database: Database) {}

  async ledger(player: Player, query: PageQuery): Promise<Page<LedgerEntryDto>> {
    const before = LEDGER.read(query);
    const entries = await this.database.use((manager) =>
      manager.find(LedgerEntryRow, {
        where: { playerId: player.id, ...(before !== undefined && { number: LessThan(before) }) },
        order: { number: 'DESC' },
        take: query.limit + 1,
      }),
    );
    const view = (entry: LedgerEntryRow) => viewEntry(player, entry);
    return LEDGER.page(entries, query, (entry) => entry.number, view);
  }

  async sessions({ id }: Player, query: SessionsQuery): Promise<Page<SessionSummaryDto>> {
    const { game, status, limit } = query;
    const before = SESSIONS.read(query);
    const sessions = await this.database.use((manager) => {
      const select = manager
        .createQueryBuilder(GameSessionRow, 's')
        .where({ playerId: id, ...(game && { game }) })
        .orderBy({ 's.createdAt': 'DESC', 's.id': 'DESC' })
        .limit(limit + 1);
      if (status) select.andWhere(`s.close_reason IS ${status === 'open' ? 'NULL' : 'NOT NULL'}`);
      if (before) select.andWhere('(s.created_at, s.id) < (:createdAt, :id)', before);
      return select.getMany();
    });
    const placeOf = (row: GameSessionRow) =>
      `${row.createdAt.getTime()} ${formatId('ses', row.id)}`;
    return SESSIONS.page(sessions, query, placeOf, viewSummary);
  }
}

function viewEntry({ publicId }: Player, entry: LedgerEntryRow): LedgerEntryDto {
  return {
    id: `${formatId('led', publicId)}_${entry.number}`,
    kind: entry.kind,
    amount: formatMoney(entry.amount),
    balance: formatMoney(entry.balance),
    sessionId: entry.sessionId && formatId('ses', entry.sessionId),
    createdAt: entry.createdAt.toISOString(),
  };
}

function viewSummary(session: GameSessionRow): SessionSummaryDto {
  return {
    id: formatId('ses', session.id),
    game: session.game,
    mode: session.generator.mode,
    status: statusOf(session),
    net: formatMoney(session.net),
    createdAt: session.createdAt.toISOString(),
    updatedAt: session.updatedAt.toISOString(),
  };
}
