// `npm start`. A `prestart` script would be skipped under npm's ignore-scripts.
import { spawnSync } from 'node:child_process';

const { status } = spawnSync(process.execPath, ['scripts/ready.mjs'], { stdio: 'inherit' });
if (status !== 0) process.exit(1);
await import('../dist/main.js');
