import { ContestEventsService } from '../../src/contests/contest-events.service';
import { MAX_STREAMS } from '../../src/contests/limits';
import { DAY_MS } from '../../src/platform/clock';
import { readId } from '../../src/platform/ids';
import { CleanupService } from '../../src/storage/cleanup.service';
import { DATABASE, startApi, useApi, uuidOf } from '../support/api';
import { fate, ok } from '../support/client';
import { call } from '../support/commands';
import { listen, organise } from '../support/contests';
import { newDatabase, withVariables } from '../support/databases';
import { soon } from '../support/processes';

const api = useApi({ PRACTICE_RETENTION_DAYS: '7' });

let boss;
beforeAll(async () => (boss = await api.register()));

describe('a stream', () => {
  let events;
  beforeEach(() => jest.spyOn((events = api.service.app.get(ContestEventsService)), 'open'));
  // A stream that one test leaves open would count against the limit in the next.
  afterEach(async () => {
    for (const { type, value } of events.open.mock.results) if (type === 'return') value.destroy();
    events.open.mockRestore();
    await soon(() => expect(events.count).toBe(0));
  });

  test('gives the present state at once, then every step, and ends with the contest', async () => {
    const contest = await organise(boss, { game: 'poker', rounds: 3 });
    await contest.enter('Ada');
    const stream = await listen(api.service.url, contest);
    expect(stream.response.headers).toMatchObject({
      'x-accel-buffering': 'no',
      'access-control-allow-origin': '*',
    });
    await stream.heard({ step: 0, recentNames: ['Ada'], code: null });

    const answers = [];
    for (let step = 0; step < 12; step++) answers.push(await contest.advance());
    await stream.ended;
    await stream.heard({ status: 'finished' });
    const firstOfEach = answers.map(({ step }) =>
      stream.events.find((event) => event.step === step),
    );
    expect(firstOfEach.map((event) => event?.round)).toEqual(answers.map(({ round }) => round));
    expect(stream.events.filter(({ fairness }) => fairness.serverSeed !== null)).toHaveLength(1);
    expect(JSON.stringify(stream.events)).not.toContain('ses_');
  });

  test('tells a burst of bets in a few events, and shows none of them', async () => {
    const contest = await organise(boss, { game: 'races', rounds: 1 });
    const entrants = await Promise.all(
      Array.from({ length: 60 }, (_, index) => contest.enter(`Guest ${index}`)),
    );
    await contest.advance();
    const start = performance.now();
    const stream = await listen(api.service.url, contest);
    await stream.heard({ ready: 0 });
    await Promise.all(entrants.map((one) => one.play('bet', { horse: 'Blue', wager: 7.77 })));
    await stream.heard({ ready: 60 });
    // The present state, and then twice a second at most.
    const halfSeconds = Math.ceil((performance.now() - start) / 500);
    expect(stream.events.length).toBeLessThanOrEqual(1 + halfSeconds);
    expect(JSON.stringify(stream.events)).not.toContain('7.77');
    ok(await boss.send('DELETE', contest.path), 204);
    await stream.ended;
  });

  test('has a heartbeat that a page can hear, and that no reader takes for a contest', async () => {
    const stream = await listen(
      api.service.url,
      await organise(boss, { game: 'races', rounds: 1 }),
    );
    await stream.heard({ step: 0 });
    let text = '';
    stream.response.on('data', (chunk) => (text += chunk));
    await events.beat();
    await soon(() => expect(text).toContain('event: heartbeat\ndata\n\n'));
    expect(stream.events).toHaveLength(1);
  });

  test('that nobody reads is dropped, and a server takes a limited number', async () => {
    const contest = await organise(boss, { game: 'poker', rounds: 50 });
    const unread = events.open(readId('con', contest.id));
    await api.sql('UPDATE contests SET closed_step = 1 WHERE id = $1', [uuidOf(contest.id)]);
    await soon(() => expect(unread.readableLength).toBeGreaterThan(100));
    await api.sql('UPDATE contests SET closed_step = 150 WHERE id = $1', [uuidOf(contest.id)]);
    await contest.advance();
    await soon(() => expect(unread.destroyed).toBe(true));

    const streams = Array.from({ length: MAX_STREAMS }, () =>
      events.open(readId('con', contest.id)),
    );
    expect(fate(await api.get(`${contest.path}/events`))).toBe('unavailable');
    for (const stream of streams) stream.destroy();
    const next = await listen(api.service.url, contest);
    await next.heard({ step: 151 });
    next.stop();
  });
});

test('the clean-up leaves a contest whole, until it has had no organiser for the retention time', async () => {
  const organiser = await api.register();
  const [kept, ownerless] = [
    await organise(boss, { game: 'races', rounds: 1 }),
    await organise(organiser, { game: 'races', rounds: 1 }),
  ];
  const [ada, bob] = [await kept.enter('Ada'), await ownerless.enter('Bob')];
  ok(await organiser.send('DELETE', '/v1/players/me'), 204);
  await soon(async () => expect((await ownerless.read()).status).toBe('finished'));
  api.clock.advance(8 * DAY_MS);
  await api.service.app.get(CleanupService).sweep();
  expect([fate(await api.get(ada.path)), fate(await api.get(bob.path))]).toEqual([
    200,
    'not_found',
  ]);
});

test('a contest goes on from an export, and a stop ends its streams', async () => {
  const [from, to] = [await newDatabase(DATABASE), await newDatabase(DATABASE)];
  const first = await startApi(from);
  const organiser = await first.register();
  const contest = await organise(organiser, { game: 'poker', rounds: 2, rankBy: 'skill' });
  const ada = await contest.enter('Ada');
  for (let step = 0; step < 5; step++) await contest.advance({ clientSeed: 'kept' });
  const [before, stream] = [await contest.read(), await listen(first.service.url, contest)];
  await first.stop();
  await stream.ended;

  const { stdout: input } = await withVariables(from, () => call(['export']));
  expect((await withVariables(to, () => call(['import'], { input }))).status).toBe(0);
  const second = await startApi(to);
  try {
    expect(ok(await second.get(contest.path))).toEqual({
      ...before,
      serverTime: expect.any(String),
    });
    for (let step = 0; step < 3; step++)
      ok(await second.post(`${contest.path}/advance`, {}, { token: organiser.token }));
    const record = await second.at('poker', ada.id).read('/record');
    expect(ok(await second.post('/v1/poker/replays', record))).toMatchObject({
      verdict: { matches: true },
      rounds: [{}, {}],
    });
    expect(await second.audit()).toEqual([]);
  } finally {
    await second.stop();
  }
});
