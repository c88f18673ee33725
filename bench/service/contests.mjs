// From an advance until every entrant is paid and has heard of it, on two servers.
import { median, medianRatio, millisecondsOf } from '../support/measure.mjs';
import { figure, printTable, printTargets } from '../support/report.mjs';
import { megabytes } from '../support/service.mjs';
import { addPlayers } from './fill.mjs';
import { CONNECTIONS, openConnection, openStream, runLoad } from './load.mjs';
import { practice } from './players.mjs';
import { startOurs } from './servers.mjs';

const SIZES = [100, 1000];
const ROUNDS = 9;
const WARM_UP_ROUNDS = 2;
const BET = '{"horse":"Blue","wager":1}';

export async function contests(postgres) {
  const first = await startOurs(postgres);
  const servers = [first, await startOurs(postgres, first.database)];
  const connections = await Promise.all(
    Array.from({ length: CONNECTIONS }, (_, index) => openConnection(servers[index % 2].url)),
  );
  const [token] = await addPlayers(first.database, 1);
  const authorization = `Authorization: Bearer ${token}\r\n`;
  const organise = async (path, body) =>
    JSON.parse(await connections[0].send('POST', path, JSON.stringify(body), authorization));

  /** Sends the requests over all connections, and gives their answers. */
  async function postAll(requests) {
    const answers = [];
    let next = 0;
    await Promise.all(
      connections.map(async ({ send }) => {
        for (let index; (index = next++) < requests.length;)
          answers[index] = await send('POST', ...requests[index]);
      }),
    );
    return answers;
  }
  const openAll = async (requests) =>
    (await postAll(requests)).map((answer) => `/v1/races/sessions/${JSON.parse(answer).id}`);
  const betAll = (tables) => postAll(tables.map((table) => [`${table}/bets`, BET]));

  async function fillRoom(size) {
    const terms = { name: 'Bench', game: 'races', pace: 'together', rounds: 100 };
    const { id, code } = await organise('/v1/contests', terms);
    const tables = await openAll(
      Array.from({ length: size }, (_, index) => [
        '/v1/contests/entries',
        JSON.stringify({ code, name: `Guest ${index}` }),
      ]),
    );
    const streams = [];
    while (streams.length < size)
      streams.push(await openStream(servers[streams.length % 2].url, id));
    let { step } = await organise(`/v1/contests/${id}/advance`, {});
    return {
      streams,
      async play() {
        const before = streams[0].events;
        await betAll(tables);
        await Promise.all(streams.map((stream) => stream.hears(`"ready":${size},`)));
        const events = streams[0].events - before;
        const told = streams.map((stream) => stream.hears(`id: ${step + 1}\n`));
        const ms = await millisecondsOf(() =>
          Promise.all([organise(`/v1/contests/${id}/advance`, { step: step++ }), ...told]),
        );
        return { ms, events };
      },
    };
  }

  const rooms = [];
  for (const size of SIZES) rooms.push(await fillRoom(size));
  const alone = await openAll(Array(SIZES[1]).fill(['/v1/races/sessions', '{}']));
  const results = [];
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    const [small, large] = [await rooms[0].play(), await rooms[1].play()];
    await betAll(alone);
    const starts = await millisecondsOf(() =>
      postAll(alone.map((table) => [`${table}/start`, '{}'])),
    );
    if (round >= 0)
      results.push({ small: small.ms, large: large.ms, events: large.events, starts });
  }
  const peak = Math.max(...servers.map((server) => megabytes(server, 'VmHWM')));
  const pulls = await pullsBeside(first, await startOurs(postgres));
  for (const { close } of [...connections, ...rooms.flatMap(({ streams }) => streams)]) close();

  const column = (name) => results.map((result) => result[name]);
  printTable(
    [`Medians of ${ROUNDS} rounds`, 'ms'],
    [
      ['1,000 ordinary race starts', figure(median(column('starts')))],
      ['An advance, 100 entrants paid and told', figure(median(column('small')))],
      ['An advance, 1,000 entrants paid and told', figure(median(column('large')))],
    ],
  );
  printTargets([
    {
      name: '1,000 entrants, to 1,000 starts',
      value: medianRatio(column('large'), column('starts')),
      unit: '×',
      atMost: 2,
    },
    {
      name: '1,000 entrants, to 100',
      value: medianRatio(column('large'), column('small')),
      unit: '×',
      atMost: 12,
    },
    { name: 'Events for 1,000 bets', value: median(column('events')), unit: '', atMost: 10 },
    { name: 'Peak memory of a server', value: peak, unit: ' MB', atMost: 250 },
    {
      name: 'Pulls beside watched contests, to none',
      value: pulls,
      unit: '×',
      atLeast: 0.9,
      aim: 1,
    },
  ]);
}

/** The rate of pulls on a server whose streams are open, over that of one with no contest. */
async function pullsBeside(watched, plain) {
  const rates = [[], []];
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const [index, { url }] of [watched, plain].entries()) {
      const { perSecond } = await runLoad(url, practice('slots'), 1, 0.5);
      if (round >= 0) rates[index].push(perSecond);
    }
  }
  return medianRatio(...rates);
}
