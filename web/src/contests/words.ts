import { nameFault } from '../account/words';
import type { Refusal } from '../api/refusal';
import type { Contest, ContestStanding } from '../api/types';

export const HOME = '#/contests';
export const LOGIN_LINK = `${HOME}?login`;
export const playLink = (id: string) => `${HOME}?play=${id}`;
export const showLink = (id: string) => `${HOME}?show=${id}`;

export const spaced = (code: string): string => `${code.slice(0, 4)}-${code.slice(4)}`;

export const nameOf = ({ name }: Pick<ContestStanding, 'name'>): string =>
  name ?? 'A deleted account';

/** A name without its case, accents, spaces and invisible characters, for comparing. */
export const folded = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\s\p{Diacritic}\p{Default_Ignorable_Code_Point}]/gu, '');

export function nicknameFault(refusal: Refusal | null, typed: string): string | undefined {
  if (refusal?.code === 'name_taken')
    return 'Someone in this contest has that nickname. Choose another.';
  return nameFault(refusal, typed, 'Enter a nickname.');
}

/** Uses the service's own message, which says whether the contest is locked, over or has moved on. */
export const reasonOf = (refusal: Refusal | null): string | undefined =>
  refusal?.code === 'action_not_allowed' ? refusal.problem?.detail : refusal?.message;

/** How far it has come. `played` is the number of the latest round. */
export function progress({ game, status, rounds }: Contest, played = 0): string {
  if (status !== 'running') return status === 'waiting' ? 'Not started' : 'Finished';
  const number = Math.min(rounds, game === 'poker' ? Math.max(1, played) : played + 1);
  return `${{ slots: 'Pull', races: 'Race', poker: 'Round' }[game]} ${number} of ${rounds}`;
}
