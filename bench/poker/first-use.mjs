// Prints what the first count of odds takes, and the memory that the engine keeps. Needs --expose-gc.
import { createRequire } from 'node:module';

function memory() {
  // The second collection waits for the first to free its buffers.
  globalThis.gc();
  globalThis.gc();
  return process.memoryUsage();
}

const empty = memory();
const load = createRequire(import.meta.url);
const { countOdds } = load('../../dist/games/poker/engine/index.js');
load('../../dist/games/poker/rules/advice.js');
const loaded = memory();

const start = performance.now();
countOdds(['As Ks', 'Qh Qd', '7c 8c', '2d 2h']);
const ms = performance.now() - start;

// Typed arrays are allocated as the modules load. What the heap gains then is code.
const used = memory();
const bytes = used.arrayBuffers - empty.arrayBuffers + used.heapUsed - loaded.heapUsed;
console.log(JSON.stringify({ ms, bytes }));
