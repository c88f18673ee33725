// `crypto.randomUUID` and `crypto.subtle` exist only on https and localhost.
// A classroom's server on plain http has neither.
import { sha256 as digest } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

export const randomHex = (bytes: number): string => bytesToHex(randomBytes(bytes));

export const sha256 = (text: string): string => bytesToHex(digest(utf8ToBytes(text)));

export function uuid(): string {
  const variant = '89ab'.charAt(parseInt(randomHex(1), 16) % 4);
  const third = `4${randomHex(2).slice(1)}`;
  const fourth = `${variant}${randomHex(2).slice(1)}`;
  return [randomHex(4), randomHex(2), third, fourth, randomHex(6)].join('-');
}
