// Installs and builds what is missing, so that `npm start` and `npm test` work on a fresh clone.
// Folders named as arguments have packages of their own, and are installed too.
import { execSync } from 'node:child_process';
import { isBuilt, isInstalled } from './digests.mjs';

for (const folder of ['.', ...process.argv.slice(2)]) {
  if (isInstalled(folder)) continue;
  console.error('Installing packages…');
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    cwd: folder,
    stdio: ['ignore', 2, 2],
  });
}

if (!isBuilt()) {
  console.error('Building…');
  await import('./build.mjs');
}
