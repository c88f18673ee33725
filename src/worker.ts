import { runJob } from './platform/workers/job';
import type { GameDefinition } from './sessions/game-definition';
import { replayJob } from './sessions/replay-request';

// The entry of every worker thread.
import * as games from './games';

const JOBS = Object.values<GameDefinition>(games).flatMap((game) => [
  replayJob(game),
  ...(game.jobs ?? []),
]);

export default runJob.bind(null, JOBS);
