// Builds the service into dist/, and the frontend into dist/web.
import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { sourceDigest, stampBuild } from './digests.mjs';

const run = (script, ...args) =>
  execFileSync(process.execPath, [script, ...args], { stdio: ['ignore', 2, 2] });

const digest = sourceDigest();
rmSync('dist', { recursive: true, force: true });
// Types are checked by `npm run typecheck`, so that a first start need not wait for it.
run('node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json', '--noCheck');
run('node_modules/vite/bin/vite.js', 'build', 'web', '--logLevel', 'warn');
chmodSync('dist/main.js', 0o755);
stampBuild(digest);
