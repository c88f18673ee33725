import { execFile } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, normalize } from 'node:path';
import { promisify } from 'node:util';
import { newFolder } from '../support/databases';

const ROOT = join(__dirname, '../..');
const PROJECT = [
  'src',
  'test',
  'scripts',
  'openapi',
  'dist',
  'docs',
  'package.json',
  'jest.config.js',
  'tsconfig.json',
  'tsconfig.build.json',
];
const SHARED_SUITES = [
  ...['any-actions', 'replay'].map((name) => `test/rules/${name}`),
  ...['coin', 'games', 'contract', 'fuzz', 'grading'].map((name) => `test/api/${name}`),
  'test/system/contract',
].map((name) => `${name}.spec.ts`);

/** Runs them as one file, which loads the service once. */
const SHARED_SPEC = `import { resolve } from 'node:path';
  import { runFiles } from '../support/together';
  runFiles(${JSON.stringify(SHARED_SUITES)}.map((file) => resolve(file)));`;

test('a new game is one folder and two lines, and passes the shared suites', async () => {
  const cwd = newFolder();
  for (const name of PROJECT) cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'), 'junction');
  cpSync(join(ROOT, 'test/toy/coin.spec.ts'), join(cwd, 'test/api/coin.spec.ts'));
  writeFileSync(join(cwd, 'test/api/shared.spec.ts'), SHARED_SPEC);

  cpSync(join(ROOT, 'test/toy/coin'), join(cwd, 'src/games/coin'), { recursive: true });
  appendFileSync(join(cwd, 'src/games/index.ts'), "export * from './coin';\n");
  appendFileSync(join(cwd, 'src/games/modules.ts'), "export * from './coin/coin.module';\n");

  const node = (...args) =>
    promisify(execFile)(process.execPath, args, { cwd, maxBuffer: 2 ** 26 }).catch(
      ({ stdout, stderr }) => {
        throw new Error(stdout + stderr);
      },
    );
  await node('node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json');
  await node('scripts/contract.mjs');
  await node(
    ...['--experimental-vm-modules', 'node_modules/jest/bin/jest.js', '-i', 'api/shared.spec'],
    ...[
      '-t',
      'coin|committed contract',
      '--json',
      '--outputFile',
      'results.json',
      '--ignoreProjects',
      process.env.TEST_POSTGRES_URL ? 'embedded' : 'postgres',
    ],
  );

  const { testResults } = JSON.parse(readFileSync(join(cwd, 'results.json'), 'utf8'));
  const ranOnCoin = testResults[0].assertionResults
    .filter(({ status, fullName }) => status === 'passed' && /coin/i.test(fullName))
    .map(({ ancestorTitles: [file] }) => file);
  expect([...new Set(ranOnCoin)]).toEqual(SHARED_SUITES.map(normalize));
}, 1_800_000);
