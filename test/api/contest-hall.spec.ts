// A whole room does the same thing at the same moment.
import { connect } from 'node:net';
import { ArrivedBetsService } from '../../src/contests/arrived-bets.service';
import { ContestViewService } from '../../src/contests/contest-view.service';
import { ContestsRepository } from '../../src/contests/contests.repository';
import { EntriesRepository } from '../../src/contests/entries.repository';
import { ServersRepository } from '../../src/contests/servers.repository';
import { MINUTE_MS } from '../../src/platform/clock';
import { unavailable } from '../../src/platform/waiting';
import { ActionsRepository } from '../../src/sessions/actions.repository';
import { SessionsRepository } from '../../src/sessions/sessions.repository';
import { DATABASE, startApi, useApi, uuidOf } from '../support/api';
import { fate, ok } from '../support/client';
import { organise } from '../support/contests';
import { soon } from '../support/processes';

const api = useApi();

let boss;
beforeAll(async () => (boss = await api.register()));
afterEach(() => jest.restoreAllMocks());

const BLUE = { horse: 'Blue', wager: 10 };

/** Makes the chosen calls of a method wait until `release`, as they would on a busy server. */
function holdCalls(object, method, isChosen?) {
  const original = object[method].bind(object);
  const held = { count: 0, release: undefined };
  const released = new Promise((resolve) => (held.release = resolve));
  jest.spyOn(object, method).mockImplementation(async (...args) => {
    if (!isChosen || isChosen(...args)) {
      held.count++;
      await released;
    }
    return original(...args);
  });
  return held;
}

describe('a bet that has reached a server', () => {
  /** The bet is still unread on `server` when `closeStep` is called on the first. */
  async function expectCounted(server, terms, closeStep) {
    const contest = await organise(boss, { game: 'races', rounds: 2, ...terms });
    const ada = await contest.enter('Ada');
    await contest.advance();
    const reads = holdCalls(server.service.app.get(SessionsRepository), 'read');
    const bet = server.at('races', ada.id).attempt('bet', BLUE);
    const sending = bet.then(fate);
    await soon(() => expect(reads.count).toBe(1));

    const waiting = jest.spyOn(server.service.app.get(ArrivedBetsService).open, 'finish');
    const closing = closeStep(contest);
    await soon(() => expect(waiting).toHaveBeenCalled());
    expect(await contest.read()).toMatchObject({ step: 1, round: null });
    reads.release();
    expect(await sending).toBe(200);
    await closing;
    await soon(async () => expect((await contest.read()).step).toBe(2));
    expect((await ada.read()).round).toMatchObject({ number: 1, wager: '10.00' });
  }

  test('counts, though the organiser advances before it is stored', () =>
    expectCounted(api, {}, (contest) => contest.advance()));

  test('counts, though the time to bet runs out before it is stored', () =>
    expectCounted(api, { betSeconds: 600 }, async (contest) => {
      // The date stands still, so that a slow machine cannot pass for an outage.
      jest.spyOn(api.clock, 'now').mockReturnValue(new Date((await contest.read()).advanceAt));
    }));

  if (DATABASE === 'postgres') {
    test('counts where the advance goes to another server', async () => {
      const other = await startApi(api.env);
      await expectCounted(other, {}, (contest) => contest.advance()).finally(other.stop);
      expect(await api.sql('SELECT FROM servers')).toHaveLength(1);
    });

    test('is not waited for once that server has fallen silent', async () => {
      const servers = api.service.app.get(ServersRepository);
      const [{ id }] = await api.sql(
        "INSERT INTO servers VALUES (gen_random_uuid(), now() + '1 hour', 1, 0) RETURNING id",
      );
      expect(await servers.areAnswered([{ id, asked: 1 }])).toBe(false);
      await api.sql("UPDATE servers SET seen_at = now() - interval '6 s' WHERE id = $1", [id]);
      expect(await servers.areAnswered([{ id, asked: 1 }])).toBe(true);
    });
  }
});

test('a client that sends two bets on one connection and hangs up holds up no step', async () => {
  const { app, url } = api.service;
  const { requests } = app.get(ArrivedBetsService).open;
  const reads = holdCalls(app.get(SessionsRepository), 'read');
  const socket = connect(Number(new URL(url).port), '127.0.0.1');
  const request = (id) => `DELETE /v1/races/sessions/${id}/bets HTTP/1.1\r\nHost: test\r\n\r\n`;
  socket.write(request('one') + request('two'));
  await soon(() => expect(requests.size).toBe(2));
  socket.destroy();
  await soon(() => expect([...requests][0].socket.destroyed).toBe(true));
  reads.release();
  await soon(() => expect(requests.size).toBe(0));
});

test.each([
  ['a database that was away until just before the time ran out', -1000, true],
  ['a machine that slept', MINUTE_MS, false],
])('after %s, the room gets its time to bet again', async (_, lateMs, isAway) => {
  const contest = await organise(boss, { game: 'races', rounds: 1, betSeconds: 600 });
  const ada = await contest.enter('Ada');
  const deadline = Date.parse((await contest.advance()).advanceAt);
  const looks = jest.spyOn(api.service.app.get(ContestsRepository), 'claimDue');
  if (isAway) looks.mockRejectedValue(unavailable('The database cannot be reached.'));
  await soon(() => expect(looks).toHaveBeenCalled());
  api.clock.set(deadline + lateMs);
  looks.mockRestore();
  await soon(async () =>
    expect(Date.parse((await contest.read()).advanceAt)).toBeGreaterThanOrEqual(deadline + 600_000),
  );
  expect((await contest.read()).step).toBe(1);
  await ada.play('bet', BLUE);
});

test('the room does not wait for a late entrant, who bets on nothing that is known', async () => {
  const contest = await organise(boss, { game: 'poker', rounds: 2 });
  const ada = await contest.enter('Ada');
  for (let step = 0; step < 5; step++) await contest.advance();
  const actions = api.service.app.get(ActionsRepository);
  const writes = holdCalls(actions, 'store', ({ id }) => id.replaceAll('-', '') !== uuidOf(ada.id));
  const entering = contest.enter('Late');
  await soon(() => expect(writes.count).toBe(1));

  const { step, round } = await contest.advance();
  expect([step, round.board.length]).toEqual([6, 3]);
  writes.release();
  const { opened } = await entering;
  expect(opened.round).toMatchObject({ number: 2, board: round.board });
  expect(opened.round.bets.map(({ street }) => street)).toEqual(Array(4).fill('preflop'));
});

test('phones that ask for their ranks together share one ranking', async () => {
  const contest = await organise(boss, { game: 'races', rounds: 1 });
  const names = Array.from({ length: 30 }, (_, index) => `Guest ${index}`);
  const room = await Promise.all(names.map((name) => contest.enter(name)));
  const rankings = holdCalls(api.service.app.get(EntriesRepository), 'standings');
  const asks = jest.spyOn(api.service.app.get(ContestViewService), 'snapshot');
  const answers = Promise.all(
    room.map(async ({ opened }) =>
      ok(await api.get(`${contest.path}/standings?number=${opened.entrant.number}`)),
    ),
  );
  await soon(() => expect(asks).toHaveBeenCalledTimes(room.length));
  rankings.release();
  expect((await answers).map(({ data }) => data.map(({ name }) => name))).toEqual(
    names.map((name) => [name]),
  );
  // Those who asked during the first ranking get the next.
  expect(rankings.count).toBeLessThanOrEqual(2);
});
