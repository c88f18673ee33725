import { Injectable } from '@nestjs/common';
import { formatMoney } from '../../core/money';
import { Refusal } from '../../core/refusal';
import { Clock } from '../../platform/clock';
import { KeyedMutex } from '../../platform/keyed-mutex';
import type { IdempotencyKey } from '../../platform/routes/idempotency-key';
import { IdempotencyRepository, keyRequest } from '../../storage/idempotency.repository';
import type { Caller } from '../auth/player';
import { badToken } from '../auth/token-refusals';
import { isRefillable, REFILL_BELOW, type Wallet, walletLock } from '../wallets/wallet';
import { type PlayerDto, viewPlayer } from './players.dto';
import { PlayersRepository } from './players.repository';

@Injectable()
export class RefillService {
  constructor(
    private readonly players: PlayersRepository,
    private readonly idempotency: IdempotencyRepository,
    private readonly mutex: KeyedMutex,
    private readonly clock: Clock,
  ) {}

  refill({ id, publicId }: Caller, key: IdempotencyKey | null): Promise<PlayerDto> {
    return this.mutex.run(walletLock(id), () =>
      this.idempotency.once(keyRequest(key, publicId, { type: 'refill' }), async (manager) => {
        const player = await this.players.hold(manager, { id });
        if (!player) throw badToken();
        refuseUnlessBroke(player);
        return viewPlayer(await this.players.grant(manager, player, this.clock.now()));
      }),
    );
  }
}

function refuseUnlessBroke({ balance, atStake }: Wallet): void {
  const why =
    balance >= REFILL_BELOW
      ? `A refill needs a balance under ${formatMoney(REFILL_BELOW)}, and yours is ${formatMoney(balance)}.`
      : `You have ${formatMoney(atStake)} at stake. Finish those rounds, or close their game sessions.`;
  if (!isRefillable({ balance, atStake })) throw new Refusal('refill_not_allowed', why);
}
