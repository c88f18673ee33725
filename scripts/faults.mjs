// The fault test at length: ten minutes on each database, unless FAULT_SECONDS says otherwise.
import { spawnSync } from 'node:child_process';

const { status } = spawnSync('npm test -- test/system/faults.spec.ts', {
  shell: true,
  stdio: 'inherit',
  env: { FAULT_SECONDS: '600', ...process.env },
});
process.exitCode = status ?? 1;
