// The real package.json and launchers, around a build that takes no time.
import { spawnSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newFolder } from '../support/databases';

const BUILD = `import { mkdirSync, writeFileSync } from 'node:fs';
  mkdirSync('dist');
  writeFileSync('dist/main.js', 'console.log("ran", process.argv[2])');`;

function unbuiltClone(build = BUILD) {
  const cwd = newFolder();
  for (const path of ['package.json', 'bin', 'scripts/start.mjs']) {
    cpSync(join(__dirname, '../..', path), join(cwd, path), { recursive: true });
  }
  writeFileSync(join(cwd, 'scripts/ready.mjs'), build);
  const run = (program, ...args) => spawnSync(program, args, { cwd, encoding: 'utf8' });
  return { cwd, run };
}

describe('when npm runs no script of its own accord', () => {
  test('npm start builds first, and stops if that fails', () => {
    const start = (build?) => unbuiltClone(build).run('npm', 'start', '-s', '--ignore-scripts');
    expect(start()).toMatchObject({ status: 0, stdout: 'ran serve\n' });
    expect(start(`${BUILD} process.exit(1);`)).toMatchObject({ status: 1, stdout: '' });
  });

  test('a global install of a clone gives a command that builds on its first use', () => {
    const { run } = unbuiltClone();
    const prefix = newFolder();
    run('npm', 'install', '--global', '--offline', '--ignore-scripts', '--prefix', prefix, '.');
    expect(run(join(prefix, 'bin/trifecta'), 'audit').stdout).toBe('ran audit\n');
  });

  test('a package that was packed unbuilt says so', () => {
    const { cwd, run } = unbuiltClone();
    rmSync(join(cwd, 'scripts'), { recursive: true });
    expect(run(process.execPath, 'bin/trifecta.cjs').stderr).toContain('without building it');
  });
});
