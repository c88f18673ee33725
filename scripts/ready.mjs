// Installs and builds what is missing, so that `npm start` and `npm test` work on a fresh clone.
// Folders named as arguments have packages of their own, and are installed too.
import { execSync } from 'node:child_process';
import { isBuilt, isInstalled } from './digests.mjs';

// Without scripts, since `prepare` runs this file. `npm pack --dry-run` and `npm install --global`
// hand their flags down.
const INSTALL =
  'npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run --no-global';

for (const folder of ['.', ...process.argv.slice(2)]) {
  if (isInstalled(folder)) continue;
  console.error('Installing packages…');
  execSync(INSTALL, { cwd: folder, stdio: ['ignore', 2, 2] });
}

if (!isBuilt()) {
  console.error('Building…');
  await import('./build.mjs');
}
