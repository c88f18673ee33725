import { sql } from '../../test/support/postgres.cjs';
import { figure, printTable } from '../support/report.mjs';
import { addPlayers, empty } from './fill.mjs';
import { runLoad } from './load.mjs';
import { practice, rankedPulls, ROUNDS } from './players.mjs';
import { startOurs } from './servers.mjs';

const SECONDS = 8;
const RACE_WITH_A_BET = [['bets', '{"horse":"Blue","wager":1}'], ...ROUNDS.races];

const BYTES_A_ROUND = `
  SELECT (pg_total_relation_size('actions') + pg_total_relation_size('ledger_entries')) / rounds AS kept,
         pg_total_relation_size('idempotency_keys') / rounds AS keys
  FROM (SELECT count(round) AS rounds FROM actions) played`;

/** What the tables that grow with play take for a round, indexes included. */
export async function storage(postgres) {
  const { url, database } = await startOurs(postgres);
  const kinds = {
    'A practice pull': () => practice('slots'),
    'A race with one bet': () => practice('races', RACE_WITH_A_BET),
    'A poker round': () => practice('poker'),
    'A ranked pull with a key': async () => rankedPulls(await addPlayers(database, 1000)),
  };
  const rows = [];
  for (const [name, prepare] of Object.entries(kinds)) {
    await empty(database);
    await runLoad(url, await prepare(), SECONDS);
    const [{ kept, keys }] = await sql(database, BYTES_A_ROUND);
    rows.push([name, figure(Number(kept)), name.endsWith('key') ? figure(Number(keys)) : '']);
  }
  printTable(['Bytes', 'Kept', 'For a day'], rows);
}
