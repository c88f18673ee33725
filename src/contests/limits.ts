import type { RefusalKind } from '../core/refusal';

export const MAX_ENTRANTS = 5000;
export const MAX_CONTESTS_EACH = 100;
export const MAX_STREAMS = 5000;
/** It is low because a late entrant is played through every earlier step before joining is answered. */
export const MAX_ROUNDS_TOGETHER = 200;
export const MAX_BET_SECONDS = 3600;
export const MAX_YEARS = 5;
export const CONTEST_CODE_LENGTH = 8;

export const CONTEST_FULL: RefusalKind = {
  code: 'contest_full',
  status: 409,
  title: 'The contest has all the entrants that it takes',
};

export const TOO_MANY_CONTESTS: RefusalKind = {
  code: 'too_many_contests',
  status: 409,
  title: 'The organiser has all the contests that one may have',
};

export const NICKNAME_TAKEN = 'Another entrant has this name. Choose another.';
