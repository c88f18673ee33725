// A contest of races whose entrants never stop betting, so that bets race every close.
import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { cents, ok } from '../../support/client';
import { organise } from '../../support/contests';
import { atEnd, until } from '../rig';
import { Gambler } from './gambler';

const HORSES = ['White', 'Blue', 'Green', 'Brown'];

export async function startRoom(clients, { rounds, size = 12 }) {
  const organiser = await clients[0].register();
  const contest = await organise(organiser, {
    game: 'races',
    rounds,
    bankroll: 10_000,
    oddsRule: 'form',
  });
  const reachable = [...clients];
  const insist = (request, token?) => new Gambler(reachable, { token }).insist(request);
  const read = async (path) => ok(await insist({ method: 'GET', path }));
  /** By race: when anyone first saw its result. */
  const knownAt = new Map();
  const surprises = [];

  async function play({ path, bets }) {
    for (let view = await read(path); view.status === 'open'; await sleep(randomInt(60))) {
      if (view.round && !knownAt.has(view.round.number))
        knownAt.set(view.round.number, performance.now());
      const body = { horse: HORSES[randomInt(4)], wager: (randomInt(1, 500) / 100).toFixed(2) };
      const isFull = view.bets.length >= 5;
      const request = isFull
        ? { method: 'DELETE', path: `${path}/bets` }
        : { method: 'POST', path: `${path}/bets`, body };
      const sentAt = performance.now();
      const { status, body: answer } = await insist({ ...request, key: randomUUID() });
      if (status === 200)
        bets.push({ sentAt, race: (answer.round?.number ?? 0) + 1, standing: answer.bets });
      else if (status !== 409) surprises.push(answer);
      view = status === 200 ? answer : await read(path);
    }
  }

  const entrants = [];
  while (entrants.length < size)
    entrants.push({ ...(await contest.enter(`Guest ${entrants.length}`)), bets: [] });
  await contest.advance();
  const playing = Promise.all(
    entrants.map((one) => play(one).catch((error) => surprises.push(error.message))),
  );
  atEnd(() => (reachable.splice(0), playing));

  return {
    contest,
    entrants,
    /** Asks one server to advance, once, whatever becomes of that. */
    askToAdvance: (client, step) =>
      client
        .post(`${contest.path}/advance`, { step }, { token: organiser.token })
        .catch(() => undefined),
    advance: (step) =>
      insist({ method: 'POST', path: `${contest.path}/advance`, body: { step } }, organiser.token),
    reaches: (step) =>
      until(`step ${step} is shown`, async () => (await read(contest.path)).step === step),
    allHaveBet: () =>
      until('all have bet', async () => (await read(contest.path)).ready >= size / 2),

    /** Gives the number of bets and withdrawals that were acknowledged. */
    async reckon() {
      await playing;
      expect(surprises).toEqual([]);
      const { data: standings } = await read(`${contest.path}/standings?limit=100`);
      const results = new Set();
      for (const { path, bets, opened } of entrants) {
        const [view, record] = [await read(path), await read(`${path}/record`)];
        const replay = ok(
          await insist({ method: 'POST', path: '/v1/races/replays', body: record }),
        );
        expect(replay).toMatchObject({ verdict: { matches: true }, net: view.net });
        expect(cents(view.balance)).toBe(1_000_000 + cents(view.net));
        expect(standings.find(({ number }) => number === opened.entrant.number)).toMatchObject({
          net: view.net,
          rounds,
        });
        // Each race ran with just the bets of the last answer before it, and none was sent once it was known.
        for (const round of record.rounds) {
          expect(round.bets).toMatchObject(
            bets.findLast(({ race }) => race === round.number)?.standing ?? [],
          );
        }
        expect(bets.filter(({ race, sentAt }) => sentAt > knownAt.get(race))).toEqual([]);
        results.add(JSON.stringify(record.rounds.map((round) => round.results)));
      }
      expect(results.size).toBe(1);
      return entrants.reduce((sum, { bets }) => sum + bets.length, 0);
    },
  };
}
