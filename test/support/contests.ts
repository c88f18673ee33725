import { once } from 'node:events';
import { get } from 'node:http';
import { createInterface } from 'node:readline';
import { ok } from './client';
import { schemaFault } from './contract';
import { soon } from './processes';

/** Sets up a contest, at `together` pace unless `terms` says otherwise. */
export async function organise(organiser, terms) {
  const created = ok(
    await organiser.post('/v1/contests', { name: 'Test', pace: 'together', ...terms }),
    201,
  );
  const path = `/v1/contests/${created.id}`;
  const guest = organiser.with({ token: undefined });
  return {
    ...created,
    path,
    read: async () => ok(await guest.get(path)),
    standings: () => guest.all(`${path}/standings`),
    advance: async (body = {}) => ok(await organiser.post(`${path}/advance`, body)),
    close: async () => ok(await organiser.post(`${path}/close`)),

    /** Gives the entrant's game session: a guest's, unless `client` has a token. */
    async enter(name?, client = guest) {
      const opened = ok(
        await client.post('/v1/contests/entries', { code: created.code, name }),
        201,
      );
      return Object.assign(client.at(created.game, opened.id), { opened });
    },
  };
}

/** Follows a contest's stream, and checks each event against the contract. */
export async function listen(url, { path }) {
  const [response] = await once(get(`${url}${path}/events`, { agent: false }), 'response');
  const events = [];
  const faults = [];
  createInterface({ input: response })
    .on('error', () => undefined)
    .on('line', (line) => {
      if (!line.startsWith('data: ')) return;
      events.push(JSON.parse(line.slice('data: '.length)));
      faults.push(schemaFault({ $ref: '#/components/schemas/Contest' }, events.at(-1)));
    });
  return {
    response,
    events,
    ended: new Promise((resolve) => response.once('close', resolve)),
    stop: () => response.destroy(),
    async heard(expected) {
      await soon(() => expect(events.at(-1)).toMatchObject(expected));
      expect(faults.filter(Boolean)).toEqual([]);
    },
  };
}
