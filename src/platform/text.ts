import { decode } from 'whatwg-encoding';

/** A file's text: UTF-8, or the UTF-16 that a byte-order mark names, as PowerShell's `>` writes it. */
export function textOf(bytes: Buffer): string {
  return decode(bytes, 'UTF-8');
}
