import { median } from '../support/measure.mjs';
import { figure, printTable, printTargets } from '../support/report.mjs';
import { addPlayers } from './fill.mjs';
import { residentMegabytes, runLoad } from './load.mjs';
import { practice, rankedPulls } from './players.mjs';
import { startOurs } from './servers.mjs';

const MINUTES = 10;
const SAMPLES_A_MINUTE = 4;

/** One server under full load from all three games, practice and ranked. */
export async function memory(postgres) {
  const { url, database } = await startOurs(postgres);
  const kinds = [
    ...['slots', 'races', 'poker'].map((game) => practice(game)),
    rankedPulls(await addPlayers(database, 10_000)),
  ];
  const prepare = (connection, index) => kinds[index % kinds.length](connection);

  const rows = [['At rest', '', figure(await residentMegabytes(url))]];
  const peaks = [];
  for (let minute = 1; minute <= MINUTES; minute++) {
    const [rates, sizes] = [[], []];
    for (let sample = 0; sample < SAMPLES_A_MINUTE; sample++) {
      rates.push((await runLoad(url, prepare, 60 / SAMPLES_A_MINUTE)).perSecond);
      sizes.push(await residentMegabytes(url));
    }
    peaks.push(Math.max(...sizes));
    rows.push([`Minute ${minute}`, figure(median(rates)), figure(peaks.at(-1))]);
  }
  printTable(['', 'Actions a second', 'Resident MB'], rows);
  const growth = median(peaks.slice(-3)) / median(peaks.slice(1, 4));
  printTargets([
    { name: 'Most resident memory', value: Math.max(...peaks), unit: ' MB', atMost: 250, aim: 150 },
    { name: 'The last three minutes, to minutes 2 to 4', value: growth, unit: '×', atMost: 1.1 },
  ]);
}
