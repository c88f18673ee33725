// The fault test at length: ten minutes on each database, unless FAULT_SECONDS says otherwise.
// With the argument "failover", it runs on the three nodes of deploy/patroni.
import { spawnSync } from 'node:child_process';

const tests =
  process.argv[2] === 'failover' ? '-c test/failover/jest.config.js' : 'test/system/faults.spec.ts';
const { status } = spawnSync(`npm test -- ${tests}`, {
  shell: true,
  stdio: 'inherit',
  env: { FAULT_SECONDS: '600', ...process.env },
});
process.exitCode = status ?? 1;
