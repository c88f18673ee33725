import { execFile, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import contract from '../../openapi/openapi.json';
import { kindOf, SHARED_CODES } from '../../src/core/refusal';
import { readSettings } from '../../src/platform/settings';
import { scratchFolders } from '../support/commands';
import { ADMIN_TOKEN, clientOf } from '../support/client';
import { organise } from '../support/contests';
import { soon } from '../support/processes';
import { startServer } from '../support/server';

const ROOT = join(__dirname, '../..');
const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md'));

const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

/** A page's shell blocks that call the service or state an output, as one script. */
const examplesOf = (page) =>
  all(read(page), /^```sh\n(.*?)^```/gms)
    .filter((block) => /^# → |curl -s/m.test(block))
    .join('');

const hasTools = spawnSync('bash', ['-c', 'type curl jq openssl']).status === 0;
if (!hasTools) console.warn("Without bash, curl, jq and openssl, the docs' examples are skipped.");

(hasTools ? describe : describe.skip)('the examples', () => {
  const scratch = scratchFolders();
  let server;
  beforeAll(async () => (server = await startServer({ ADMIN_TOKEN })));
  afterAll(() => server.stop());

  it.each(PAGES.filter(examplesOf))('of %s print what they say', async (page) => {
    const script = examplesOf(page).replaceAll('localhost:3000', server.url);
    const noteStatuses = `curl() { command curl --noproxy '*' -w '%{stderr}%{http_code} ' "$@"; }\n`;
    const { stdout, stderr } = await promisify(execFile)(
      'bash',
      ['-euo', 'pipefail', '-c', noteStatuses + script],
      { cwd: scratch(), env: { ...process.env, ADMIN_TOKEN } },
    );

    const unmet = all(script, /^# → (.*)/gm);
    expect(unmet).not.toEqual([]);
    const shownRefusals = all(unmet.join(), /"status":(\d+)/g);
    expect(all(stderr, /\b([^2]\d\d) /g)).toEqual(shownRefusals);
    for (const line of stdout.split('\n')) if (line === unmet[0]) unmet.shift();
    expect({ unmet, stdout }).toEqual({ unmet: [], stdout: expect.not.stringMatching(/^null$/m) });
  });

  it.each(['own', 'together'])(
    'the poker bot plays a contest at %s pace perfectly',
    async (pace) => {
      const bot = join(scratch(), 'bot.mjs');
      writeFileSync(bot, all(read('docs/contests.md'), /^```js\n(.*?)^```/gms)[0]);
      const organiser = await clientOf(() => server.url).register();
      const contest = await organise(organiser, {
        game: 'poker',
        pace,
        rounds: 1,
        rankBy: 'skill',
      });
      const playing = promisify(execFile)(process.execPath, [bot, contest.code, 'Bot', server.url]);
      await soon(async () => expect((await contest.read()).entrants).toBe(1));
      await contest.advance();
      for (let street = 0; pace === 'together' && street < 3; street++) {
        await soon(async () => expect((await contest.read()).ready).toBe(1));
        await contest.advance();
      }
      expect((await playing).stdout).toMatch(/^Bot ends on -?\d+\.00\.\n$/);
      expect((await contest.close()).leaders).toMatchObject([{ rounds: 1, expectedLoss: 0 }]);
    },
  );
});

it.each(PAGES)('every link of %s leads somewhere', (page) => {
  const anchorsOf = (target) =>
    all(read(target), /^#+ (.*)/gm).map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = all(read(page), /\]\((?!https?:)([^)\s]+)\)/g).filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

it('the docs list every error code with its status', () => {
  const kinds = [
    ...SHARED_CODES.map(kindOf),
    ...Object.values(contract.components.examples).map(({ value }) => value),
  ];
  const listed = [...read('docs/errors.md').matchAll(/^\| (\d+) +\| `(\w+)`/gm)];
  expect(Object.fromEntries(listed.map(([, status, code]) => [code, Number(status)]))).toEqual(
    Object.fromEntries(kinds.map(({ code, status }) => [code, status])),
  );
});

it('the docs list every variable', () => {
  const settings = readSettings({
    DATABASE_URL: 'postgres://localhost/trifecta',
    ADMIN_TOKEN,
    REGISTRATION_CODE: 'open',
  });
  expect(all(read('docs/configuration.md'), /^\| `([A-Z_]+)`/gm)).toEqual(Object.keys(settings));
});
