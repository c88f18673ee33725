// Codes that one person reads out and another types.
import { randomInt } from 'node:crypto';

/** No two of these look alike on a projector, as 0, O and D or 1, I and L would. */
const CHARACTERS = 'ACEFHJKMNPRTWXY34679';

export function newCode(length: number): string {
  return Array.from({ length }, () => CHARACTERS.charAt(randomInt(CHARACTERS.length))).join('');
}

/** A code as people type it: in any letter case, and with spaces or any kind of dash. */
export function readCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}\p{Cf}\u2212]/gu, '');
}
