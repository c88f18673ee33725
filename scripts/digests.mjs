// Tells whether what was installed or built still fits its inputs. File times do not survive git.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const BUILD_STAMP = 'dist/.stamp';

const TEMPLATE_INPUTS = ['scripts/template.mjs', 'node_modules/@electric-sql/pglite/package.json'];
const BUILD_INPUTS = [
  'src',
  'web',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.build.json',
  'scripts/build.mjs',
  ...TEMPLATE_INPUTS,
];

export const templateDigest = () => digestOf(TEMPLATE_INPUTS);

export function sourceDigest() {
  const files = BUILD_INPUTS.filter(existsSync).flatMap(filesIn);
  return digestOf(files.filter((file) => !file.endsWith('.spec.ts')));
}

export function stampBuild(sources) {
  writeFileSync(BUILD_STAMP, stampOf(sources));
}

export function isBuilt() {
  return existsSync(BUILD_STAMP) && readFileSync(BUILD_STAMP, 'utf8') === stampOf(sourceDigest());
}

/** It covers the output too, which watch mode rewrites from sources that may since have gone. */
function stampOf(sources) {
  return sources + digestOf(filesIn('dist').filter((file) => file.endsWith('.js')));
}

function digestOf(files) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/** Whether every package that package.json pins is there, at that version. */
export function isInstalled(folder = '.') {
  const read = (...path) => JSON.parse(readFileSync(join(folder, ...path, 'package.json'), 'utf8'));
  const { dependencies, devDependencies } = read();
  return Object.entries({ ...dependencies, ...devDependencies }).every(
    ([name, version]) =>
      existsSync(join(folder, 'node_modules', name, 'package.json')) &&
      read('node_modules', name).version === version,
  );
}

function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}
