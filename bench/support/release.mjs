import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { fileURLToPath, pathToFileURL } from 'node:url';

/** Release 1.0.0. */
const COMMIT = '0250330';

/** Takes the release from git and builds it, once. Gives the URL of its command. */
export function buildRelease() {
  const root = fileURLToPath(new URL('../..', import.meta.url));
  const folder = pathToFileURL(`${homedir()}/.cache/trifecta/${COMMIT}/`);
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', COMMIT], { cwd: root, maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: folder, input });
  execFileSync(process.execPath, ['scripts/ready.mjs'], { cwd: folder, stdio: 'inherit' });
  return new URL('dist/main.js', folder);
}
