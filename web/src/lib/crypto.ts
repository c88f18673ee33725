// `crypto.randomUUID` and `crypto.subtle` exist only on https and localhost.
// A classroom's server on plain http has neither.
import { plainSha256 } from './sha256';

const hex = (bytes: Uint8Array) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

export const randomHex = (bytes: number): string =>
  hex(crypto.getRandomValues(new Uint8Array(bytes)));

/** A version 4 UUID. */
export function uuid(): string {
  const variant = '89ab'.charAt(parseInt(randomHex(1), 16) % 4);
  const third = `4${randomHex(2).slice(1)}`;
  const fourth = `${variant}${randomHex(2).slice(1)}`;
  return [randomHex(4), randomHex(2), third, fourth, randomHex(6)].join('-');
}

export async function sha256(text: string): Promise<string> {
  const bytes = new TextEncoder().encode(text);
  if (!isSecureContext) return hex(plainSha256(bytes));
  return hex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)));
}
