import { DATABASE, startApi, uuidOf } from '../support/api';
import { call } from '../support/commands';
import { newDatabase, newFolder, withVariables } from '../support/databases';
import { GAME_NAMES, playSample } from '../support/play';

let api;
let env;
let ranked;
let practice;

beforeAll(async () => {
  env = await newDatabase(DATABASE);
  api = await startApi(env);
  const player = await api.register('Zoë');
  for (const game of GAME_NAMES) await playSample(game, (ranked = await player.open(game)));
  await playSample('slots', (practice = await api.open('slots')));
});

/** Damages the rows for the length of one audit. */
async function auditWith(damage, undo) {
  await api.sql('ALTER TABLE ledger_entries DISABLE TRIGGER append_only');
  await api.sql(damage);
  const differences = await api.audit();
  await api.sql(undo);
  return differences.join('\n');
}

test.each([
  [
    'players',
    'balance',
    'true',
    '^player "Zoë" .ply_[0-9a-f]{32}.: the balance is [0-9.]+, but the logs give [0-9.]+$',
  ],
  ['players', 'at_stake', 'true', 'money at stake is 21.01, but the logs give 21.00'],
  ['players', 'ledger_length', 'true', 'count of ledger entries'],
  [
    'ledger_entries',
    'balance',
    'number = 2',
    'balance after ledger entry 2 is 98.51, but the logs give 98.50',
  ],
  ['ledger_entries', 'amount', 'number = 2', 'sum of wager entries'],
  ['standings', 'net', `game = 'poker' AND period = 'all'`, 'net in the poker standing for "all"'],
  [
    'standings',
    'rounds',
    `game = 'overall' AND period LIKE 'week%'`,
    'rounds in the overall standing for "week .*" is 7, but the logs give 6',
  ],
  [
    'standings',
    'best_round',
    `game = 'slots' AND period LIKE 'day%'`,
    'best round in the slots standing',
  ],
  ['game_sessions', 'balance', 'player_id IS NULL', '^game session ses_\\w+: the balance'],
  ['game_sessions', 'version', `game = 'races'`, 'the version is 10, but the logs give 9'],
  ['actions', 'paid', 'wallet_version = 2', 'sum of payouts'],
])('one more in %s.%s is caught', async (table, column, where, named) => {
  const change = (sign) => `UPDATE ${table} SET ${column} = ${column} ${sign} 1 WHERE ${where}`;
  expect(await api.audit()).toEqual([]);
  expect(await auditWith(change('+'), change('-'))).toMatch(new RegExp(named));
});

test('a standing under the wrong period is both missing and extra', async () => {
  const move = (from, to) =>
    `UPDATE standings SET period = '${to}' WHERE period = '${from}' AND game = 'slots'`;
  const found = await auditWith(move('all', 'ever'), move('ever', 'all'));
  expect(found).toContain('rounds in the slots standing for "all" is nothing, but the logs give 3');
  expect(found).toContain(
    'rounds in the slots standing for "ever" is 3, but the logs give nothing',
  );
});

test('the command shows progress, and exits 1 naming a difference', async () => {
  await api.stop();
  const audit = (options) => withVariables(env, () => call(['audit'], options));
  expect(await audit()).toEqual({
    status: 0,
    stdout: 'Clean: 1 player and 4 game sessions agree with the logs.\n',
    stderr: 'Checked 1/1 players\nChecked 4/4 game sessions\n',
  });

  api = await startApi(env);
  await api.sql('UPDATE game_sessions SET net = 77777 WHERE id = ANY ($1)', [
    [uuidOf(practice.id), uuidOf(ranked.id)],
  ]);
  await api.stop();
  const { status, stdout } = await audit({ terminal: true });
  expect(status).toBe(1);
  expect(stdout).toContain(`game session ${practice.id}: the net is 777.77`);
  expect(stdout).toContain('Found 2 differences');
});

test('a folder without a database is a wrong call, not a clean audit', async () => {
  const result = await withVariables({ DATABASE_URL: '', DATA_DIR: newFolder() }, () =>
    call(['audit']),
  );
  expect(result).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no database in DATA_DIR'),
  });
});
