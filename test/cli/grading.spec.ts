import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as GAMES from '../../src/games';
import { scratchFolders, SLOTS_FIXTURES, WINDOWS_FORMS } from '../support/commands';
import { eventually, isRunning } from '../support/processes';
import { playedRecord } from '../support/records';
import { vectors } from '../support/vectors';

const NODE = process.execPath;
const MAIN = join(__dirname, '../../dist/main.js');
const scratch = scratchFolders();
const trifecta = (args, options = {}) =>
  spawnSync(NODE, [MAIN, ...args], { encoding: 'utf8', ...options });

describe('trifecta slots', () => {
  it.each(vectors('jmu-transcripts.jsonl'))('plays seed $seed through a pipe', (vector) => {
    const { seed, input, output } = vector;
    expect(trifecta(['slots', seed], { input })).toMatchObject({
      status: 0,
      stdout: output,
      stderr: '',
    });
  });

  it('prompts before it reads, and ends while its input is still open', async () => {
    const child = spawn(NODE, [MAIN, 'slots', '42']);
    const closed = once(child, 'close');
    let output = '';
    child.stdout.on('data', (chunk) => (output += chunk));
    for (const [prompt, answer] of [
      ['Wager: ', '5\n'],
      ['Go again? ', 'n\n'],
    ]) {
      expect(await eventually(() => output.endsWith(prompt))).toBe(true);
      child.stdin.write(answer);
    }
    expect(await closed).toEqual([0, null]);
    expect(output).toMatch(/You lost \$5\.00\.\n$/);
  });
});

describe('trifecta verify', () => {
  it('exits with 0 for a match, 1 for a difference and 2 for a wrong call', () => {
    const record = playedRecord(GAMES.races, { mode: 'ranked', rounds: 3 });
    const statuses = [record, { ...record, rounds: [] }, { ...record, rounds: [{}] }].map(
      (sent) =>
        trifecta(['verify', '-'], { input: WINDOWS_FORMS['UTF-16'](JSON.stringify(sent)) }).status,
    );
    expect(statuses).toEqual([0, 1, 2]);
  });
});

describe('trifecta grade', () => {
  const hasJdk = spawnSync('javac', ['-version']).status === 0;
  if (!hasJdk) console.warn('There is no JDK here, so marking a Java program is not tested.');

  (hasJdk ? it : it.skip)('passes a right Java program', () => {
    const cwd = scratch();
    execFileSync('javac', ['-d', cwd, join(SLOTS_FIXTURES, 'Slots.java')]);
    expect(trifecta(['grade', '--', 'java', 'Slots'], { cwd })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Passed (\d+) of \1 scenarios/),
    });
  });

  it('marks a whole class, whatever its programs do', () => {
    const right = `"${NODE}" ${join(SLOTS_FIXTURES, 'slots.js')} "$1"`;
    const cwd = scratch({
      'one.json': '[{ "name": "loss", "seed": 42, "input": ["5", "n"] }]',
      'class/crashes/run.sh': 'exit 9',
      'class/floods/run.sh': 'yes',
      'class/litters/run.sh': `${right}; sleep 600 &`,
      'class/right/run.sh': right,
    });
    const options = [
      '--each',
      'class/*',
      '--scenarios',
      'one.json',
      '--timeout',
      '120',
      '--no-sandbox',
      '--format',
      'json',
    ];
    const { status, stdout } = trifecta(['grade', ...options, '--', 'sh', 'run.sh'], { cwd });
    const kinds = JSON.parse(stdout).submissions.map(({ scenarios }) => scenarios[0].failure?.kind);
    expect([status, kinds]).toEqual([1, ['crash', 'flood', 'children_left', undefined]]);
  });

  it.each(['SIGINT', 'SIGTERM'])('leaves nothing running after %s', async (signal) => {
    const cwd = scratch();
    const hang = 'sleep 600 & echo $! >id; mv id pid; wait';
    const grader = spawn(NODE, [MAIN, 'grade', '--', 'sh', '-c', hang], { cwd });
    expect(await eventually(() => existsSync(join(cwd, 'pid')))).toBe(true);
    grader.kill(signal);
    expect(await once(grader, 'exit')).toEqual([null, signal]);
    const pid = Number(readFileSync(join(cwd, 'pid'), 'utf8'));
    expect(await eventually(() => !isRunning(pid))).toBe(true);
  });
});

it.each([
  ['--help', 'trifecta', '@nestjs|class-validator|fastify|typeorm|pg|@electric-sql'],
  ['slots 1', 'slots', '@nestjs|class-validator|fastify|typeorm|pg|@electric-sql'],
  ['verify -', 'verify', 'fastify|typeorm|pg|@electric-sql'],
  ['grade --print-rubric', 'grade', 'fastify|typeorm|pg|@electric-sql'],
])('trifecta %s loads no server and no database', (args, file, packages) => {
  const spy = "process.on('exit', () => console.error(Object.keys(require.cache).join('\\n')))";
  const preload = join(scratch({ 'spy.js': spy }), 'spy.js');
  const { stderr } = spawnSync(NODE, ['-r', preload, MAIN, ...args.split(' ')], {
    encoding: 'utf8',
  });
  expect(stderr).toContain(join('cli', `${file}.js`));
  expect(stderr.replaceAll('\\', '/')).not.toMatch(new RegExp(`node_modules/(${packages})/`));
});
