import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { clientOf } from '../../support/client';
import { portOf, proxyTo, serve } from '../rig';
import { isAction, isRefill, startCrowd } from './crowd';
import { quickClientOf } from './quick-client';
import { reckon } from './reckoning';

/** How long faults go on, for each database. Each kind happens at least once, however long it takes. */
const SECONDS = Number(process.env.FAULT_SECONDS || 0);
if (process.env.FAULT_SECONDS && !(SECONDS > 0))
  throw new Error('FAULT_SECONDS must be a number of seconds, such as 600.');
export const TIME_LIMIT_MS = (600 + 4 * SECONDS) * 1000;

/** A long run has a larger crowd, with clients that cost less than the servers do. */
const IS_LONG = Boolean(process.env.FAULT_SECONDS);

/** Openings and refills take a transaction each, so a crowd that is all reckless makes few actions. */
const LONG_CROWD = { reckless: 4, careful: 80 };

/** Of full play after each fault. */
const CALM_MS = IS_LONG ? 8000 : 0;

const SUCCESS = /^HTTP\/1.1 20/;

/** Servers at addresses that outlive them. */
export async function startServers(link, count) {
  const proxies = await Promise.all(Array.from({ length: count }, () => proxyTo()));
  const servers = [];
  const outputs = [];
  const open = async (index) => {
    servers[index] = await serve(link);
    outputs.push(servers[index].output);
    proxies[index].target = portOf(servers[index].url);
  };
  await Promise.all(proxies.map((_, index) => open(index)));
  return {
    proxies,
    clients: proxies.map(({ port }) =>
      IS_LONG ? quickClientOf(port) : clientOf(() => `http://127.0.0.1:${port}`),
    ),
    stop: () => Promise.all(servers.map((server) => server.stop())),
    errors: () => outputs.flatMap((output) => output().match(/.*"level":"error".*/g) ?? []),
    /** `meanwhile` is given the server's next start. */
    async kill(index, meanwhile?) {
      proxies[index].target = null;
      // No status means that it still ran, and that the signal ended it.
      expect(await servers[index].stop('SIGKILL')).toBeNull();
      const opening = open(index);
      await Promise.all([opening, meanwhile?.(opening)]);
    },
  };
}

/** Those servers with the crowd playing, and the ways to break them. */
export async function startDeployment(database, { servers: count, link = database, ...options }) {
  const { proxies, clients, stop, errors, kill } = await startServers(link, count);
  const crowd = await startCrowd(clients, { ...(IS_LONG && LONG_CROWD), ...options });
  const anyProxy = () => proxies[randomInt(count)];

  async function lose(proxy, request, answer?) {
    let isLost = false;
    void proxy.loseAnswer(request, answer).then(() => (isLost = true));
    await crowd.waitUntil(`an answer to ${request} is lost`, () => isLost);
  }

  /** More play on the other server would show nothing new, and would slow this one's start. */
  async function playOnThenRest(opening) {
    await Promise.race([crowd.playOn(), opening]);
    crowd.restUntil(opening);
  }

  return {
    crowd,
    lose,
    cutClients: () => proxies.forEach((proxy) => proxy.cutAll()),
    async loseAnswers(...requests) {
      for (const request of requests) await lose(anyProxy(), request, SUCCESS);
    },
    kill: (index) => kill(index, IS_LONG ? undefined : playOnThenRest),
    complaints: async () => [
      ...(await reckon(crowd, { server: clients[0], stop, database })),
      ...errors(),
    ],
  };
}

export async function survive({ crowd, complaints }, faults) {
  const kinds = Object.keys(faults);
  const end = Date.now() + SECONDS * 1000;
  const pauses = Object.fromEntries(kinds.map((kind) => [kind, []]));
  let done = 0;
  await crowd.playOn();
  for (; (done < kinds.length || Date.now() < end) && crowd.surprises.length === 0; done++) {
    const kind = kinds[done % kinds.length];
    await sleep(randomInt(50));
    pauses[kind].push(
      await crowd.longestPause(async () => {
        await faults[kind]();
        await crowd.playOn();
        await sleep(CALM_MS);
      }),
    );
  }
  await crowd.playEverything();
  expect(await complaints()).toEqual([]);

  const replays = crowd.gamblers.reduce((sum, gambler) => sum + gambler.replays, 0);
  expect(replays).toBeGreaterThan(0);
  if (!IS_LONG) return;
  const told = crowd.told();
  console.log(
    [
      `${done} faults, ${told.filter(isAction).length} actions among ${told.length} acknowledged requests, ${told.filter(isRefill).length} refills, ${replays} answered from their key`,
      'Seconds for which nobody was answered:',
      ...kinds.map(
        (kind) => `  ${kind}: ${pauses[kind].map((ms) => (ms / 1000).toFixed(1)).join(' ')}`,
      ),
    ].join('\n'),
  );
}
