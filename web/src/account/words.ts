import type { Refusal } from '../api/refusal';

export function nameFault(
  refusal: Refusal | null,
  typed: string,
  ifBlank = 'Enter a name.',
): string | undefined {
  if (refusal?.code === 'name_taken') return refusal.message;
  if (!refusal?.about('name')) return undefined;
  return typed.trim() ? 'Use 2 to 32 characters that can be seen.' : ifBlank;
}

export function newPasswordFault(refusal: Refusal | null): string | undefined {
  return refusal?.about('password') && 'Use 8 to 256 characters.';
}
