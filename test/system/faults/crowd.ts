import { atEnd, until } from '../rig';
import { Gambler, GAMES } from './gambler';

/**
 * A guest at each game, and players who each sit at all three with one wallet. Every request goes to any
 * of `servers`.
 */
export async function startCrowd(servers, { usesKeys = true, reckless = 2, careful = 0 } = {}) {
  const players = [];
  while (players.length < reckless + careful) players.push(await servers[0].register());
  const reachable = [...servers];
  const gamblers = [undefined, ...players.map(({ token }) => token)].flatMap((token, index) => {
    const style = index <= reckless ? 'reckless' : 'careful';
    return GAMES.map((game) => new Gambler(reachable, { game, token, usesKeys, style }));
  });
  const surprises = [];
  const playing = Promise.all(
    gamblers.map((gambler) => gambler.play().catch((error) => surprises.push(error.message))),
  );
  atEnd(() => (reachable.splice(0), playing));

  const told = () => gamblers.flatMap((gambler) => gambler.acknowledged);
  const count = () => gamblers.reduce((sum, { acknowledged }) => sum + acknowledged.length, 0);
  const waitUntil = (what, isTrue) => until(what, () => surprises.length > 0 || isTrue());

  return {
    players,
    gamblers,
    surprises,
    told,
    waitUntil,

    /** Waits for this many more acknowledged requests. */
    playOn(requests = 40) {
      const goal = count() + requests;
      return waitUntil('play goes on', () => count() >= goal);
    },

    /** No new request is begun until then. Those that have no answer yet are still repeated. */
    restUntil(promise) {
      for (const gambler of gamblers) gambler.rest = promise.catch(() => undefined);
    },

    /** The most milliseconds without an acknowledged request, while `work` ran. */
    async longestPause(work) {
      let [longest, lastCount, lastTime] = [0, count(), performance.now()];
      const watch = setInterval(() => {
        longest = Math.max(longest, performance.now() - lastTime);
        if (count() > lastCount) [lastCount, lastTime] = [count(), performance.now()];
      }, 20);
      await work().finally(() => clearInterval(watch));
      return longest;
    },

    /** Every client has finished a round, and a wallet has been refilled. */
    playEverything: () =>
      waitUntil(
        'everything has been played',
        () =>
          gamblers.every(({ acknowledged }) =>
            acknowledged.some(({ answer }) => isPlayed(answer)),
          ) && told().some(isRefill),
      ),

    async leave() {
      for (const gambler of gamblers) gambler.isLeaving = true;
      await playing;
      for (const gambler of gamblers) await gambler.settleDoubts();
    },
  };
}

export const isRefill = ({ request }) => request.path.endsWith('/refill');

export const isAction = ({ answer }) => answer.version > 0;

export const isPlayed = ({ round }) => Boolean(round) && round.status !== 'in_progress';
