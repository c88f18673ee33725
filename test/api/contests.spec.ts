import { randomUUID } from 'node:crypto';
import { ContestEntryService } from '../../src/contests/contest-entry.service';
import { EntriesRepository } from '../../src/contests/entries.repository';
import { MINUTE_MS } from '../../src/platform/clock';
import { freezeDate, useApi } from '../support/api';
import { cents, fate, finishHand, ok } from '../support/client';
import { organise } from '../support/contests';
import { GAME_NAMES, sampleOf } from '../support/play';
import * as GAMES from '../../src/games';
import { soon } from '../support/processes';
import { spread } from '../support/sitting';

const api = useApi();

let boss;
beforeAll(async () => (boss = await api.register()));

const BLUE = { horse: 'Blue', wager: 10 };
const lines = async (contest, ...fields) =>
  (await contest.standings()).map((line) => fields.map((field) => line[field]));

async function expectVerified(game, session) {
  const record = await session.read('/record');
  expect(ok(await api.post(`/v1/${game}/replays`, record))).toMatchObject({
    verdict: { matches: true },
    net: (await session.read()).net,
  });
  return record;
}

describe('setting up', () => {
  test.each([
    [{ game: 'dice' }, '/game'],
    [{ game: 'slots' }, '/pace'],
    [{ rounds: 201 }, '/rounds'],
    [{ rankBy: 'skill' }, '/rankBy'],
    [{ game: 'poker', rounds: 10, bankroll: 119.99 }, '/bankroll'],
    [{ game: 'poker', laps: 2 }, '/laps'],
    [{ laps: 21 }, '/laps'],
    [{ pace: 'own', betSeconds: 5 }, '/betSeconds'],
    [{ endsAt: '2020-01-01T00:00:00Z' }, '/endsAt'],
    [{ endsAt: '2999-01-01T00:00' }, '/endsAt'],
    [{ endsAt: '2999-02-30T00:00Z' }, '/endsAt'],
    [{ endsAt: '9999-12-31T23:59:59-10:00' }, '/endsAt'],
    [{ seed: 1 }, '/seed'],
    [{ name: 'a\nb' }, '/name'],
  ])('refuses %j', async (terms, pointer) => {
    const response = await boss.post('/v1/contests', {
      name: 'Test',
      game: 'races',
      pace: 'together',
      rounds: 2,
      ...terms,
    });
    expect(ok(response, 400).errors.map((error) => error.pointer)).toEqual([pointer]);
  });

  test("covers a poker contest's rounds by default, and shows its code to the organiser alone", async () => {
    const contest = await organise(boss, { game: 'poker', rounds: 10, laps: null });
    expect(contest).toMatchObject({
      bankroll: '120.00',
      status: 'waiting',
      step: 0,
      lastStep: 40,
      laps: null,
    });
    expect(contest.code).toMatch(/^[^0O1IL5S2Z8B]{8}$/);
    expect((await contest.read()).code).toBeNull();
    expect(ok(await (await api.register()).get(contest.path)).code).toBeNull();
  });

  test('an organiser has at most 100', async () => {
    const busy = await api.register();
    const terms = { name: 'Test', game: 'slots', pace: 'own', rounds: 1 };
    const fates = (
      await Promise.all(Array.from({ length: 102 }, () => busy.post('/v1/contests', terms)))
    )
      .filter((answer) => !answer.ok)
      .map(fate);
    expect(fates).toEqual(['too_many_contests', 'too_many_contests']);
    const mine = await busy.all('/v1/players/me/contests', 40);
    expect(new Set(mine.map(({ id }) => id)).size).toBe(100);
    ok(await busy.send('DELETE', `/v1/contests/${mine[0].id}`), 204);
    ok(await busy.post('/v1/contests', terms), 201);
  });
});

describe('entering', () => {
  const enter = (body, client = api, options?) =>
    client.post('/v1/contests/entries', body, options);
  const fill = ({ id }, count) =>
    api.sql(
      `WITH entered AS (INSERT INTO contest_entries (contest_id, number, step, is_open, is_ready, net, rounds, expected_loss)
                        SELECT $1, n, 1, false, false, 0, 0, 0 FROM generate_series(1, $2::int) n)
       UPDATE contests SET last_number = $2 WHERE id = $1`,
      [id.slice(4), count],
    );

  test('reads a code as people type it, and keeps nicknames apart', async () => {
    const { code, id } = await organise(boss, { game: 'races', rounds: 1 });
    const typed = ` ${code.slice(0, 4).toLowerCase()} – ${code.slice(4)}`;
    expect(ok(await enter({ code: typed, name: 'Zoë' }), 201)).toMatchObject({
      mode: 'contest',
      contestId: id,
      entrant: { number: 1, name: 'Zoë' },
      balance: '100.00',
      actions: ['close'],
      seed: null,
    });
    expect(fate(await enter({ code, name: 'ZOE\u0308' }))).toBe('name_taken');
    expect(ok(await enter({ code }), 400).errors[0].pointer).toBe('/name');
    expect(ok(await enter({ code: 'ABC', name: 'Al' }), 404).detail).toContain('8 characters');
  });

  test("gives a player's entry back, and a guest's for the same key", async () => {
    const [contest, player, key] = [
      await organise(boss, { game: 'races', rounds: 1 }),
      await api.register(),
      randomUUID(),
    ];
    const entries = await Promise.all([
      contest.enter(undefined, player),
      contest.enter(undefined, player),
    ]);
    expect(entries[1].id).toBe(entries[0].id);
    expect(fate(await api.get(entries[0].path))).toBe('not_found');
    const asGuest = async () =>
      ok(await enter({ code: contest.code, name: 'Guest' }, api, { key }), 201).id;
    expect(await asGuest()).toBe(await asGuest());
    expect(await contest.read()).toMatchObject({
      entrants: 2,
      recentNames: ['Guest', player.name],
    });
    expect(await player.all('/v1/players/me/contests')).toMatchObject([
      { id: contest.id, code: null, sessionId: entries[0].id },
    ]);

    ok(await boss.send('PATCH', contest.path, { joinable: false }));
    expect(fate(await enter({ code: contest.code, name: 'Late' }))).toBe('action_not_allowed');
    expect((await contest.enter(undefined, player)).id).toBe(entries[0].id);
  });

  test('can ask for an account, and shuts at 5,000 entrants', async () => {
    const { code, id } = await organise(boss, { game: 'races', rounds: 1, accountsOnly: true });
    expect(fate(await enter({ code, name: 'Guest' }))).toBe('unauthenticated');
    await fill({ id }, 4999);
    expect([
      fate(await enter({ code }, boss)),
      fate(await enter({ code }, await api.register())),
    ]).toEqual([201, 'contest_full']);
  });

  /** Without HTTP they all arrive in one turn of the event loop, and so share a batch. */
  const enterTogether = ({ code }, joiners) =>
    Promise.all(
      joiners.map(({ name, caller = null, key }) =>
        api.service.app
          .get(ContestEntryService)
          .enter({ code, name }, caller, key ? { text: key, markReplayed() {} } : null, 'room')
          .then(
            ({ entrant }) => entrant.number,
            (error) => error.code ?? error,
          ),
      ),
    );
  const guests = (count) => Array.from({ length: count }, (_, n) => ({ name: `Guest ${n}` }));

  async function newCaller() {
    const { name } = await api.register();
    const find = 'SELECT id, public_id AS "publicId", name FROM players WHERE name = $1';
    return (await api.sql(find, [name]))[0];
  }

  test('admits a room in a few transactions, in order of arrival', async () => {
    const contest = await organise(boss, { game: 'races', rounds: 1 });
    const insert = jest.spyOn(api.service.app.get(EntriesRepository), 'insert');
    const numbers = await enterTogether(contest, guests(300));
    const transactions = insert.mock.calls.length;
    insert.mockRestore();
    expect(numbers).toEqual(guests(300).map((_, index) => index + 1));
    expect(transactions).toBeLessThanOrEqual(3);
    expect((await contest.read()).entrants).toBe(300);
  });

  test('answers each of those who arrive together as if they had come alone', async () => {
    const contest = await organise(boss, { game: 'races', rounds: 1 });
    const [used, refused, twice] = [randomUUID(), randomUUID(), randomUUID()];
    const caller = await newCaller();
    const deleted = { id: 2 ** 40, publicId: randomUUID(), name: 'Deleted' };
    expect(await enterTogether(contest, [{ name: 'Ada', key: used }])).toEqual([1]);
    const cases = [
      [{ name: 'ADA' }, 'name_taken'],
      [{ name: 'Bob' }, 2],
      [{ name: 'bob', key: refused }, 'name_taken'],
      [{ name: 'Eve', key: used }, 'idempotency_key_reused'],
      [{ name: 'Ada', key: used }, 1],
      [{ caller }, 3],
      [{ name: 'Again', caller }, 3],
      [{ caller: deleted }, 'unauthenticated'],
      [{ name: 'Cy', key: twice }, 4],
      [{ name: 'Cy', key: twice }, 4],
    ];
    const joiners = cases.map(([joiner]) => joiner);
    expect(await enterTogether(contest, joiners)).toEqual(cases.map(([, answer]) => answer));
    // A refusal does not use up its key.
    expect(await enterTogether(contest, [{ name: 'Di', key: refused }])).toEqual([5]);
    expect((await contest.read()).recentNames).toEqual(['Di', 'Cy', caller.name, 'Bob', 'Ada']);
  });

  test('gives the last places to the first of those who arrive together', async () => {
    const contest = await organise(boss, { game: 'races', rounds: 1 });
    await fill(contest, 4998);
    expect(await enterTogether(contest, guests(3))).toEqual([4999, 5000, 'contest_full']);
  });

  test('refuses only the entrant whose nickname is taken after its check', async () => {
    const contest = await organise(boss, { game: 'races', rounds: 1 });
    await contest.enter('Guest 1');
    const check = jest.spyOn(api.service.app.get(EntriesRepository), 'withAnyOf');
    check.mockImplementation(async () => []);
    const answers = await enterTogether(contest, guests(3));
    check.mockRestore();
    expect(answers).toEqual([2, 'name_taken', 3]);
  });
});

describe('guessing a code', () => {
  freezeDate();
  const enter = (body) => api.post('/v1/contests/entries', body);

  test('throttles an address after 600 wrong codes in a minute, and counts no right one', async () => {
    const { code } = await organise(boss, { game: 'races', rounds: 1 });
    api.clock.advance(MINUTE_MS);
    await enter({ code: 'AAAAAAAA', name: 'Typo' });
    await api.sql('UPDATE login_attempts SET attempts = 599');
    expect([
      fate(await enter({ code, name: 'One' })),
      fate(await enter({ code, name: 'Two' })),
    ]).toEqual([201, 201]);
    expect(fate(await enter({ code: 'AAAAAAAA', name: 'Typo' }))).toBe('not_found');
    expect(fate(await enter({ code: 'AAAAAAAA', name: 'Typo' }))).toBe('rate_limited');
    api.clock.advance(MINUTE_MS);
    expect(fate(await enter({ code, name: 'Three' }))).toBe(201);
  });
});

describe('races together', () => {
  test('everyone gets the same race, and each record verifies once it has finished', async () => {
    const contest = await organise(boss, {
      game: 'races',
      rounds: 2,
      oddsRule: 'form',
      laps: 2,
      track: 'figure_eight',
    });
    const player = await api.register();
    const [ada, bob, gone] = [
      await contest.enter('Ada'),
      await contest.enter('Bob', player),
      await contest.enter('Gone'),
    ];
    expect(fate(await ada.attempt('bet', BLUE))).toBe('action_not_allowed');
    await contest.advance({ step: 0 });
    expect(fate(await boss.post(`${contest.path}/advance`, { step: 0 }))).toBe(
      'action_not_allowed',
    );
    expect(fate(await ada.attempt('start'))).toBe('action_not_allowed');

    for (const horse of ['White', 'Blue', 'Green', 'Brown'])
      await ada.play('bet', { horse, wager: 1 });
    expect((await bob.play('bet', BLUE)).actions).toEqual(['bet', 'withdraw', 'close']);
    expect(await contest.read()).toMatchObject({
      ready: 2,
      round: null,
      table: { horses: ada.opened.horses },
    });
    expect(await lines(contest, 'rank', 'net')).toEqual(Array(3).fill([1, '0.00']));
    expect((await gone.play('close')).fairness).toEqual({ ...contest.fairness, serverSeed: null });
    expect(fate(await api.get(`${gone.path}/record`))).toBe('session_open');

    const { round, ready } = await contest.advance({ clientSeed: 'from the room' });
    expect([round.laps, round.bets, ready]).toEqual([2, [], 0]);
    for (const one of [ada, bob]) expect((await one.read()).round.results).toEqual(round.results);
    const timelineAt = (number) =>
      api.get(`/v1/races/contests/${contest.id}/rounds/${number}/timeline`);
    expect(ok(await timelineAt(1))).toEqual(await ada.read('/rounds/1/timeline'));
    expect(fate(await timelineAt(2))).toBe('not_found');

    const late = await contest.enter('Late');
    expect(late.opened.round).toEqual(round);
    const finished = await contest.advance();
    expect(finished).toMatchObject({
      status: 'finished',
      step: 3,
      fairness: { serverSeed: expect.any(String) },
    });
    const standings = await contest.standings();
    expect(standings.at(-1)).toMatchObject({
      rank: 4,
      name: 'Gone',
      rounds: 0,
      expectedLoss: null,
    });
    const nets = standings.slice(0, 3).map(({ net }) => cents(net));
    expect(nets).toEqual(nets.toSorted((a, b) => b - a));
    expect(ok(await api.get(`${contest.path}/standings?number=2`)).data).toMatchObject([
      { name: 'Bob', net: (await bob.read()).net },
    ]);
    for (const one of [ada, bob, late, gone])
      expect((await expectVerified('races', one)).fairness).toEqual(finished.fairness);
    expect((await late.read('/record')).actions[0].clientSeed).toBe('from the room');
    expect([await player.balance(), ok(await player.get('/v1/leaderboards/overall')).me]).toEqual([
      '100.00',
      null,
    ]);
  });

  test('once a step has closed, nothing changes it, and any server finishes it', async () => {
    const contest = await organise(boss, { game: 'races', rounds: 2 });
    const ada = await contest.enter('Ada');
    await contest.advance();
    await ada.play('bet', BLUE);
    // As a server leaves it when it dies straight after closing the step.
    await api.sql(`UPDATE contests SET closed_step = 2 WHERE id = $1`, [contest.id.slice(4)]);
    for (const [type, body] of [['bet', BLUE], ['withdraw'], ['close']])
      expect(fate(await ada.attempt(type, body))).toBe('action_not_allowed');
    expect(fate(await boss.send('DELETE', `${contest.path}/entries/1`))).toBe('action_not_allowed');
    expect(await contest.read()).toMatchObject({ step: 1, round: null });

    await api.sql(`UPDATE contests SET due_at = '2000-01-01' WHERE id = $1`, [contest.id.slice(4)]);
    await soon(async () => expect((await contest.read()).step).toBe(2));
    expect((await ada.read()).round).toMatchObject({ number: 1, wager: '10.00' });
  });

  test.each([
    ['its step', 'closed_step = 2'],
    ['the contest', 'is_closed = true'],
  ])('a bet that is read before %s closes and written after is not taken', async (_, closing) => {
    const contest = await organise(boss, { game: 'races', rounds: 2 });
    const ada = await contest.enter('Ada');
    await contest.advance();
    const { database } = api.service;
    const query = database.queryPrepared.bind(database);
    const spy = jest
      .spyOn(database, 'queryPrepared')
      .mockImplementation(async (sql, parameters) => {
        if (sql.includes('INSERT INTO actions'))
          await query(`UPDATE contests SET ${closing} WHERE id = $1`, [contest.id.slice(4)]);
        return query(sql, parameters);
      });
    const response = await ada.attempt('bet', BLUE);
    spy.mockRestore();
    expect([fate(response), (await ada.read()).bets]).toEqual(['action_not_allowed', []]);
  });

  test('with betSeconds it advances by itself, and leaves time to show each race', async () => {
    const contest = await organise(boss, { game: 'races', rounds: 2, betSeconds: 30 });
    const gap = ({ steppedAt, advanceAt }) => Date.parse(advanceAt) - Date.parse(steppedAt);
    expect(gap(await contest.advance())).toBe(30_000);
    // The date stands still, so that a slow machine cannot pass for an outage.
    const now = jest.spyOn(api.clock, 'now');
    const runOut = async () => now.mockReturnValue(new Date((await contest.read()).advanceAt));
    await runOut();
    await soon(async () => expect((await contest.read()).step).toBe(2));
    const { durationMs } = ok(await api.get(`/v1/races/contests/${contest.id}/rounds/1/timeline`));
    expect(gap(await contest.read())).toBeGreaterThan(30_000 + durationMs);
    await runOut();
    await soon(async () =>
      expect(await contest.read()).toMatchObject({ status: 'finished', step: 3, advanceAt: null }),
    );
    now.mockRestore();
  });
});

describe('poker together', () => {
  test('bets for the absent, hides undealt cards, and ranks by the reviews', async () => {
    const contest = await organise(boss, { game: 'poker', rounds: 1, rankBy: 'skill' });
    const [best, once, absent, twin] = [
      await contest.enter('Best'),
      await contest.enter('Once'),
      await contest.enter('Absent'),
      await contest.enter('Twin'),
    ];
    let seen = await contest.advance();
    await once.play('bet', spread(3, 1));
    for (const shown of [0, 3, 4]) {
      expect([seen.round.board.length, seen.round.bets]).toEqual([shown, []]);
      const { hands, board } = (await best.read()).round;
      const eligible = [0, 1, 2, 3].filter((hand) => hands[hand].eligible);
      const { bets } = ok(
        await api.post('/v1/poker/advice', {
          hands: hands.map(({ cards }) => cards),
          board,
          eligible,
        }),
      );
      await best.play('bet', { bets });
      expect(fate(await best.attempt('advance'))).toBe('action_not_allowed');
      seen = await contest.advance();
    }
    const wagers = async (one) => (await one.read()).round.hands.map(({ wager }) => wager);
    expect(await wagers(once)).toEqual(['9.00', '3.00', '0.00', '0.00']);
    expect(await wagers(absent)).toEqual(Array(4).fill('3.00'));
    const madeFor = async (one) => [
      (await one.read()).entrant.automaticActions,
      ...(await one.read('/rounds/1/review')).streets.map(({ automatic }) => automatic),
    ];
    expect(await madeFor(best)).toEqual([0, false, false, false]);
    expect(await madeFor(once)).toEqual([2, false, true, true]);

    const byName = Object.fromEntries(seen.leaders.map((line) => [line.name, line]));
    expect(byName.Best).toMatchObject({ rank: 1, expectedLoss: 0 });
    expect(byName.Twin.rank).toBe(byName.Absent.rank);
    for (const one of [once, twin]) {
      expect(byName[one.opened.entrant.name].expectedLoss).toBeCloseTo(
        (await one.read('/rounds/1/review')).expectedLoss,
        12,
      );
      await expectVerified('poker', one);
    }
  });

  test('ending early forfeits the round: its loss counts, and it is no round', async () => {
    const contest = await organise(boss, { game: 'poker', rounds: 3 });
    const ada = await contest.enter('Ada');
    await contest.advance();
    expect(await lines(contest, 'net', 'rounds')).toEqual([['0.00', 0]]);
    expect(await contest.close()).toMatchObject({
      status: 'finished',
      leaders: [{ net: '-12.00', rounds: 0 }],
    });
    expect((await contest.close()).step).toBe(1);
    expect((await ada.read()).closeReason).toBe('contest_over');
    await expectVerified('poker', ada);
    expect(fate(await boss.post(`${contest.path}/advance`))).toBe('action_not_allowed');
  });
});

describe('at own pace', () => {
  test.each(GAME_NAMES)(
    '%s by net gives each entrant a secret, and stops at its rounds',
    async (game) => {
      const contest = await organise(boss, { game, pace: 'own', rounds: 1, accountsOnly: false });
      const [ada, bob] = [await contest.enter('Ada'), await contest.enter('Bob')];
      expect(contest.fairness).toBeNull();
      expect(ada.opened.fairness.serverSeedHash).not.toBe(bob.opened.fairness.serverSeedHash);
      await contest.advance();
      expect(fate(await boss.post(`${contest.path}/advance`))).toBe('action_not_allowed');
      for (const draw of [{ seed: 1 }, { clientSeed: 'mine' }]) {
        const { type, ...body } = sampleOf(GAMES[game], draw).find(
          ({ type }) => type === GAMES[game].drawsOn,
        );
        expect(fate(await ada.attempt(type, body))).toBe('invalid_request');
      }
      for (const { type, ...body } of sampleOf(GAMES[game]))
        if ((await ada.play(type, body)).status === 'closed') break;
      expect((await ada.read()).closeReason).toBe('round_limit');
      await expectVerified(game, ada);
      expect(await lines(contest, 'rank', 'name', 'rounds')).toEqual([
        [1, 'Ada', 1],
        [2, 'Bob', 0],
      ]);
    },
  );

  test('poker by skill has the same deals, and withholds reviews and ranks until endsAt', async () => {
    const endsAt = api.clock.after(10 * MINUTE_MS).toISOString();
    const contest = await organise(boss, {
      game: 'poker',
      pace: 'own',
      rounds: 1,
      rankBy: 'skill',
      endsAt,
    });
    const [ada, bob, idle] = [
      await contest.enter('Ada'),
      await contest.enter('Bob'),
      await contest.enter('Idle'),
    ];
    await contest.advance({ clientSeed: 'week 5' });
    expect((await ada.play('deal')).round).toEqual((await bob.play('deal')).round);
    await finishHand(ada, spread(4));
    await finishHand(bob, spread(0, 4));
    expect(await lines(contest, 'rank', 'expectedLoss')).toEqual([
      [1, null],
      [1, null],
      [3, null],
    ]);
    expect(fate(await api.get(`${ada.path}/rounds/1/review`))).toBe('action_not_allowed');
    expect(fate(await api.get(`${ada.path}/record`))).toBe('session_open');

    api.clock.advance(10 * MINUTE_MS);
    expect(['action_not_allowed', 'session_closed']).toContain(fate(await idle.attempt('deal')));
    await soon(async () => expect((await contest.read()).status).toBe('finished'));
    const losses = await Promise.all(
      [ada, bob].map(async (one) => (await one.read('/rounds/1/review')).expectedLoss),
    );
    expect((await lines(contest, 'expectedLoss')).flat()).toEqual([
      ...losses.sort((a, b) => a - b),
      0,
    ]);
    await expectVerified('poker', ada);
  });
});

describe('homework', () => {
  const HOMEWORK = { game: 'poker', pace: 'own', rounds: 1 };

  test.each([
    [{}, true],
    [{ accountsOnly: false }, false],
    [{ rankBy: 'skill' }, false],
    [{ pace: 'together' }, false],
  ])('with %j has accountsOnly %s', async (terms, accountsOnly) => {
    expect((await organise(boss, { ...HOMEWORK, ...terms })).accountsOnly).toBe(accountsOnly);
  });

  test("names each entry's account to the organiser alone, in a file named after it", async () => {
    const contest = await organise(boss, { ...HOMEWORK, name: 'Übung "5"/6', accountsOnly: false });
    const student = await api.register();
    const ada = await contest.enter('Ada', student);
    await contest.enter('Guest');
    await contest.advance();
    await ada.play('deal');
    await finishHand(ada, spread(4));
    await contest.close();

    const lines = await boss.all(`${contest.path}/standings`);
    expect(lines.map(({ account }) => account)).toEqual([student.name, null]);
    const { text, headers } = await boss.get(`${contest.path}/standings.csv`);
    expect(text.split('\n').slice(0, 2)).toEqual([
      '\ufeffrank,number,name,net,rounds,expectedLoss,account',
      `1,1,Ada,${lines[0].net},1,${lines[0].expectedLoss.toFixed(2)},${student.name}`,
    ]);
    expect(headers['content-disposition']).toBe(
      `attachment; filename="Ubung-5-6-standings.csv"; filename*=UTF-8''%C3%9Cbung-5-6-standings.csv`,
    );
    for (const client of [api, student]) {
      for (const below of ['', '/standings', '/standings?number=1', '/standings.csv'])
        expect((await client.get(contest.path + below)).text).not.toContain(student.name);
    }
  });

  test('gets an end, or a later one, until it is over', async () => {
    const contest = await organise(boss, HOMEWORK);
    const change = (body) => boss.send('PATCH', contest.path, body);
    const [soonest, later] = [10, 30].map((count) =>
      api.clock.after(count * MINUTE_MS).toISOString(),
    );
    expect(ok(await change({ endsAt: soonest }))).toMatchObject({
      endsAt: soonest,
      joinable: true,
    });
    for (const body of [{}, { endsAt: '2020-01-01T00:00Z' }, { endsAt: '2030-01-01' }])
      expect(fate(await change(body))).toBe('invalid_request');
    ok(await change({ endsAt: later }));
    api.clock.advance(20 * MINUTE_MS);
    expect(await contest.advance()).toMatchObject({ status: 'running', endsAt: later });

    api.clock.advance(20 * MINUTE_MS);
    const endsAt = api.clock.after(MINUTE_MS).toISOString();
    expect(fate(await change({ endsAt }))).toBe('action_not_allowed');
    await soon(async () => expect((await contest.read()).status).toBe('finished'));
  });
});

describe('advancing and closing', () => {
  test('is for the organiser alone', async () => {
    const contest = await organise(boss, { game: 'races', rounds: 1 });
    const entrant = await api.register();
    await contest.enter('Ada', entrant);
    const before = await contest.read();
    for (const [method, below, body] of [
      ['POST', '/advance'],
      ['POST', '/close'],
      ['PATCH', '', { joinable: false }],
      ['DELETE', ''],
      ['PATCH', '/entries/1', { name: 'Eve' }],
      ['DELETE', '/entries/1'],
    ]) {
      const fates = await Promise.all(
        [entrant, api].map(async (client) =>
          fate(await client.send(method, contest.path + below, body)),
        ),
      );
      expect(fates).toEqual(['forbidden', 'unauthenticated']);
    }
    expect(await contest.read()).toEqual({ ...before, serverTime: expect.any(String) });
  });

  test('renames, removes and erases, and names stay text in the CSV', async () => {
    const contest = await organise(boss, { game: 'poker', rounds: 1 });
    const [rude, sum] = [await contest.enter('Rude'), await contest.enter('=1+1,"Zoë"')];
    await contest.advance();
    expect(fate(await boss.send('PATCH', `${contest.path}/entries/2`, { name: 'rude' }))).toBe(
      'name_taken',
    );
    ok(await boss.send('PATCH', `${contest.path}/entries/1`, { name: 'Polite' }));
    expect((await rude.read()).entrant.name).toBe('Polite');
    ok(await boss.send('DELETE', `${contest.path}/entries/1`), 204);
    expect([
      fate(await api.get(rude.path)),
      fate(await boss.send('DELETE', `${contest.path}/entries/1`)),
    ]).toEqual(['not_found', 'not_found']);
    await contest.close();
    expect((await api.get(`${contest.path}/standings.csv`)).text).toBe(
      `\ufeffrank,number,name,net,rounds,expectedLoss\n1,2,"'=1+1,""Zoë""",-12.00,0,0.00\n`,
    );

    ok(await boss.send('DELETE', contest.path), 204);
    expect([fate(await api.get(contest.path)), fate(await api.get(sum.path))]).toEqual([
      'not_found',
      'not_found',
    ]);
    const left =
      'SELECT id FROM game_sessions WHERE id = $1 UNION SELECT id FROM contests WHERE id = $2';
    await soon(async () =>
      expect(await api.sql(left, [sum.id.slice(4), contest.id.slice(4)])).toEqual([]),
    );
  });
});

describe('a deleted account', () => {
  test("leaves an entrant's result on the board without the name, and dodges no closed step", async () => {
    const [contest, player] = [
      await organise(boss, { game: 'poker', rounds: 2 }),
      await api.register(),
    ];
    await contest.enter(undefined, player);
    await api.sql('UPDATE contests SET closed_step = 1 WHERE id = $1', [contest.id.slice(4)]);
    ok(await player.send('DELETE', '/v1/players/me'), 204);
    expect(await contest.advance()).toMatchObject({
      entrants: 1,
      recentNames: [],
      leaders: [{ name: null, net: '-12.00' }],
    });
    expect(fate(await boss.send('PATCH', `${contest.path}/entries/1`, { name: 'Back' }))).toBe(
      'not_found',
    );
  });

  test("ends an organiser's contests", async () => {
    const organiser = await api.register();
    const contest = await organise(organiser, { game: 'races', rounds: 2 });
    const ada = await contest.enter('Ada');
    ok(await organiser.send('DELETE', '/v1/players/me'), 204);
    await soon(async () => expect((await ada.read()).closeReason).toBe('contest_over'));
  });
});

test('the audit finds a standing that differs from its log', async () => {
  const contest = await organise(boss, { game: 'races', rounds: 1 });
  await contest.enter('Ada');
  const change = (net) =>
    api.sql('UPDATE contest_entries SET net = $2 WHERE contest_id = $1', [
      contest.id.slice(4),
      net,
    ]);
  await change(1);
  expect(await api.audit()).toEqual([
    `entrant 1 of contest ${contest.id}: the net is 0.01, but the logs give 0.00.`,
  ]);
  await change(0);
});
