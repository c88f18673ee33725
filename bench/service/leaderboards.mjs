import { sql } from '../../test/support/postgres.cjs';
import { interleave, median, medianRatio } from '../support/measure.mjs';
import { figure, printTable, printTargets } from '../support/report.mjs';
import { addPlayers } from './fill.mjs';
import { openConnection } from './load.mjs';
import { startOurs } from './servers.mjs';

const REQUESTS = 200;

/** The first page with `me`, asked by many players in turn. */
async function boardOf(postgres, players) {
  const { url, database } = await startOurs(postgres);
  const tokens = await addPlayers(database, players, REQUESTS);
  await sql(
    database,
    `INSERT INTO standings (player_id, game, period, net, rounds, best_round)
     SELECT id, 'overall', 'all', hashint8(id) % 100000, 1 + id % 500, 500 FROM players`,
  );
  // No VACUUM: a live table always has fresh rows, which an index alone cannot vouch for.
  await sql(database, 'ALTER TABLE standings SET (autovacuum_enabled = off); ANALYZE; CHECKPOINT');
  return async () => {
    const connection = await openConnection(url);
    for (const token of tokens) {
      const page = await connection.send(
        'GET',
        '/v1/leaderboards/overall',
        '',
        `Authorization: Bearer ${token}\r\n`,
      );
      const { data, me } = JSON.parse(page);
      if (data.length !== 25 || !me) throw new Error(`The page is not whole: ${page}`);
    }
    connection.close();
  };
}

export async function leaderboards(postgres) {
  const boards = {
    thousand: await boardOf(postgres, 1000),
    million: await boardOf(postgres, 1_000_000),
  };
  const times = await interleave(boards, { rounds: 7 });
  printTable(
    ['Players', 'ms for a page with me'],
    Object.entries(times).map(([size, rounds]) => [`A ${size}`, figure(median(rounds) / REQUESTS)]),
  );
  const value = medianRatio(times.million, times.thousand);
  printTargets([{ name: 'A million players, to a thousand', value, unit: '×', atMost: 3 }]);
}
