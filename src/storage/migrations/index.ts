import { FirstSchema1798156800000 } from './1798156800000-first-schema';
import { UndecidedBestRound1798224000000 } from './1798224000000-undecided-best-round';

export const MIGRATIONS = [FirstSchema1798156800000, UndecidedBestRound1798224000000];
