import { parseJsonBody } from '../../core/json';
import { readRequest } from '../../platform/validation/read-request';
import type { Job } from '../../platform/workers/job';
import { transcript } from './console/transcript';
import { TranscriptRequestDto } from './requests.dto';
import { searchSeeds, type SeedSearch } from './rules/seed-search';

export const TRANSCRIPT: Job<Uint8Array> = {
  name: 'slots transcript',
  run: (body) => transcript(readRequest(TranscriptRequestDto, parseJsonBody(body))),
};

export const SEED_SEARCH: Job<SeedSearch> = { name: 'slots seeds', isSlow: true, run: searchSeeds };
