import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { newFolder } from '../support/databases';

const ROOT = join(__dirname, '../..');

/** Lints files that each hold one import, and gives the cycles that were found. */
function cyclesAmong(imports) {
  const cwd = newFolder();
  for (const [file, specifier] of Object.entries(imports)) {
    mkdirSync(dirname(join(cwd, 'src', file)), { recursive: true });
    writeFileSync(join(cwd, 'src', file), `import '${specifier}';`);
  }
  writeFileSync(
    join(cwd, 'eslint.config.mjs'),
    `import rule from '${pathToFileURL(join(ROOT, 'scripts/no-folder-cycles.mjs'))}';
     export default { files: ['**/*.ts'], plugins: { f: { rules: { rule } } }, rules: { 'f/rule': [2, 'src'] } };`,
  );
  const eslint = join(ROOT, 'node_modules/eslint/bin/eslint.js');
  const { stdout } = spawnSync(process.execPath, [eslint, '-f', 'json'], { cwd, encoding: 'utf8' });
  return JSON.parse(stdout).flatMap(({ messages }) =>
    messages.map(({ message }) => message.split(': ')[1]),
  );
}

test('the lint rule finds a cycle through three folders, and one with a sub-folder, and no other', () => {
  const cycles = cyclesAmong({
    'a/one.ts': '../b/deep/one',
    'b/two.ts': '../c/one',
    'c/two.ts': '../a/two',
    'd/one.ts': './inner/one',
    'd/inner/two.ts': '../two',
    'e/one.ts': '../a/one',
  });
  expect(cycles).toEqual([
    'a → b → c → a.',
    'b → c → a → b.',
    'c → a → b → c.',
    'd/inner → d/* → d/inner.',
    'd/* → d/inner → d/*.',
  ]);
});
