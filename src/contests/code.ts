import { randomInt } from 'node:crypto';

/** Of each set that looks alike on a projector, such as 0, O and D or 1, I and L, it has one at most. */
const CHARACTERS = 'ACEFHJKMNPRTWXY34679';
export const CODE_LENGTH = 8;

export function newCode(): string {
  return Array.from({ length: CODE_LENGTH }, () =>
    CHARACTERS.charAt(randomInt(CHARACTERS.length)),
  ).join('');
}

/** A code as people type it: in any letter case, and with spaces or any kind of dash. */
export function readCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cf}\u2212]/gu, '');
}
