import { Injectable } from '@nestjs/common';
import { formatMoney } from '../../core/money';
import { formatId } from '../../platform/ids';
import { Cursors, type Page, type PageQuery } from '../../platform/routes/paging';
import type { Player } from '../auth/player';
import type { LedgerEntryDto } from './players.dto';
import { type LedgerLine, PlayersRepository } from './players.repository';

const CURSORS = Cursors.counting('ledger', Number.MAX_SAFE_INTEGER);

/** A player's ledger, the newest first. */
@Injectable()
export class LedgerService {
  constructor(private readonly players: PlayersRepository) {}

  async page(player: Player, query: PageQuery): Promise<Page<LedgerEntryDto>> {
    const before = CURSORS.read(query) ?? Number.MAX_SAFE_INTEGER;
    const entries = await this.players.ledger(player.id, before, query.limit + 1);
    const view = (entry: LedgerLine) => viewEntry(player, entry);
    return CURSORS.page(entries, query, (entry) => entry.number, view);
  }
}

function viewEntry({ publicId }: Player, entry: LedgerLine): LedgerEntryDto {
  return {
    id: `${formatId('led', publicId)}_${entry.number}`,
    kind: entry.kind,
    amount: formatMoney(entry.amount),
    balance: formatMoney(entry.balance),
    sessionId: entry.sessionId && formatId('ses', entry.sessionId),
    game: entry.game,
    createdAt: entry.createdAt.toISOString(),
  };
}
