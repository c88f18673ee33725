// Answers one request from standard input and prints its cost. Peak memory is a property of a whole
// process, so each measurement gets one.
import { readFileSync } from 'node:fs';
import { REQUESTS } from './grading-requests.mjs';

const { answer, body } = REQUESTS[process.argv[2]];
answer(body(0.01)); // builds the poker tables, which are no part of a request's cost
const bytes = readFileSync(0);

function cpuMs() {
  const before = process.cpuUsage();
  const answered = answer(JSON.parse(bytes.toString()));
  JSON.stringify(answered);
  if (answered.verdict?.matches === false) throw new Error('It was not played to its end.');
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const rss = process.memoryUsage.rss();
cpuMs();
const MiB = (process.resourceUsage().maxRSS * 1024 - rss) / 2 ** 20;
// The first run also pays for compiling, which a server does once.
console.log(JSON.stringify({ ms: Math.min(cpuMs(), cpuMs(), cpuMs()), MiB }));
