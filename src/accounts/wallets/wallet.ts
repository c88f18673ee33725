import { type Cents, DOLLAR } from '../../core/money';
import type { EntryKind } from '../../storage/entities/ledger-entry.entity';

/** What a new wallet holds, and a refilled one. */
export const GRANT: Cents = 100 * DOLLAR;
/** A wallet may be refilled below this, which is the stake of one round of poker. */
export const REFILL_BELOW: Cents = 12 * DOLLAR;

export interface Wallet {
  readonly balance: Cents;
  readonly atStake: Cents;
  readonly walletVersion: number;
  readonly ledgerLength: number;
}

export const EMPTY_WALLET: Wallet = { balance: 0, atStake: 0, walletVersion: 0, ledgerLength: 0 };

/** The only way that a balance changes: one entry for each amount that is not zero, in order. */
export function post(
  wallet: Wallet,
  amounts: readonly (readonly [EntryKind, Cents])[],
  stakeChange: Cents = 0,
) {
  let { balance, ledgerLength } = wallet;
  const entries = amounts
    .filter(([, amount]) => amount !== 0)
    .map(([kind, amount]) => ({
      number: ++ledgerLength,
      kind,
      amount,
      balance: (balance += amount),
    }));
  const atStake = wallet.atStake + stakeChange;
  const walletVersion = wallet.walletVersion + 1;
  return { wallet: { balance, atStake, walletVersion, ledgerLength }, entries };
}

/** The mutex key for a player's actions. They share one wallet, so they run one at a time. */
export function walletLock(playerId: number): string {
  return `player ${playerId}`;
}

export function isRefillable({ balance, atStake }: Pick<Wallet, 'balance' | 'atStake'>): boolean {
  return balance < REFILL_BELOW && atStake === 0;
}
