import { Injectable } from '@nestjs/common';
import { badToken, type Caller } from '../auth/player';
import { formatMoney } from '../../core/money';
import { Refusal } from '../../core/refusal';
import { PlayerRow } from '../../storage/entities/player.entity';
import type { IdempotencyKey } from '../../platform/routes/idempotency-key';
import { Clock } from '../../platform/clock';
import { Turns } from '../../platform/turns';
import { claim, Idempotency } from '../../sessions/idempotency';
import { grant } from '../wallets/grants';
import { REFILL_BELOW, type Wallet, walletQueue } from '../wallets/wallet';
import { type PlayerDto, viewPlayer } from './players.dto';

@Injectable()
export class Refills {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly turns: Turns,
    private readonly clock: Clock,
  ) {}

  refill({ id, publicId }: Caller, key: IdempotencyKey | null): Promise<PlayerDto> {
    return this.turns.take(walletQueue(id), () =>
      this.idempotency.once(claim(key, publicId, { type: 'refill' }), async (manager) => {
        const lock = { mode: 'for_no_key_update' } as const;
        const player = await manager.findOne(PlayerRow, { where: { id }, lock });
        if (!player) throw badToken();
        refuseUnlessBroke(player);
        return viewPlayer(await grant(manager, player, this.clock.now()));
      }),
    );
  }
}

function refuseUnlessBroke({ balance, atStake }: Wallet): void {
  if (balance >= REFILL_BELOW) {
    throw new Refusal(
      'refill_not_allowed',
      `A refill needs a balance under ${formatMoney(REFILL_BELOW)}, and yours is ${formatMoney(balance)}.`,
    );
  }
  if (atStake > 0) {
    throw new Refusal(
      'refill_not_allowed',
      `You have ${formatMoney(atStake)} at stake. Finish those rounds, or close their game sessions.`,
    );
  }
}
