import { hash } from 'node:crypto';

export function sha256(text: string): string {
  return hash('sha256', text, 'base64url');
}
