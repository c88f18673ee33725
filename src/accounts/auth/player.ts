import type { Cents } from '../../core/money';

export interface Player {
  readonly id: number;
  readonly publicId: string;
  readonly name: string;
  readonly balance: Cents;
  readonly atStake: Cents;
  readonly createdAt: Date;
}

/** A player, as the token that came with a request names them. */
export interface Caller extends Player {
  readonly tokenHash: string;
  readonly isSuspended: boolean;
}

export interface Login {
  readonly player: Player;
  readonly token: string;
}
