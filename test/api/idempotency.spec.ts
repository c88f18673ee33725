import { randomUUID } from 'node:crypto';
import { CleanupService } from '../../src/storage/cleanup.service';
import { DAY_MS, MINUTE_MS } from '../../src/platform/clock';
import { useApi } from '../support/api';
import { fate, ok } from '../support/client';
import { winAtRaces } from '../support/ranked';

const api = useApi({ PRACTICE_RETENTION_DAYS: '7' });

const isReplayed = ({ headers }) => headers['idempotent-replayed'] === 'true';
const sweep = () => api.service.app.get(CleanupService).sweep();

/** Sends one request five times at once: one must act, and all must get its answer. */
async function burst(send) {
  const answers = await Promise.all(Array.from({ length: 5 }, send));
  expect(answers.filter((answer) => !isReplayed(answer))).toHaveLength(1);
  expect(
    new Set(answers.map(({ status, text, headers }) => status + text + headers.location)).size,
  ).toBe(1);
  expect(answers[0].ok).toBe(true);
  return answers[0].body;
}

describe('a key', () => {
  test.each(['practice', 'ranked'])(
    'gives a %s action its first answer again, whatever came since',
    async (mode) => {
      const session = await (await api.register()).open('slots', { mode });
      const first = await burst(() => session.attempt('pull', { wager: 5 }, { key: 'a"b' }));
      const closed = await session.play('close');
      expect(closed).toMatchObject({ version: 2, balance: first.balance });

      const again = await session.attempt(
        'pull',
        { wager: '5.00', seed: null },
        { key: '"a\\"b"' },
      );
      expect([isReplayed(again), again.body]).toEqual([true, first]);
    },
  );

  test('is refused with another request', async () => {
    const session = await api.open('slots');
    const first = await session.play('pull', { wager: 5 }, { key: 'k' });
    expect(fate(await session.attempt('pull', { wager: 6 }, { key: 'k' }))).toBe(
      'idempotency_key_reused',
    );
    expect(fate(await session.attempt('close', {}, { key: 'k' }))).toBe('idempotency_key_reused');
    expect(await session.read()).toEqual(first);
  });

  test('belongs to its game session, and does not remember a refusal', async () => {
    const [one, other] = [await api.open('races'), await api.open('races')];
    await one.play('start', {}, { key: 'k' });
    expect(fate(await other.attempt('withdraw', undefined, { key: 'k' }))).toBe(
      'action_not_allowed',
    );
    await other.play('bet', { horse: 'Blue', wager: 1 });
    await burst(() => other.attempt('withdraw', undefined, { key: 'k' }));
  });

  test('is remembered by a close that changed nothing', async () => {
    const session = await api.open('slots');
    const closed = await session.play('close');
    expect(await burst(() => session.attempt('close', {}, { key: 'k' }))).toEqual(closed);
  });

  test('opens one game session for a guest, who must send a UUID', async () => {
    const key = randomUUID();
    await burst(() => api.post('/v1/poker/sessions', {}, { key }));
    expect(fate(await api.post('/v1/slots/sessions', {}, { key }))).toBe('idempotency_key_reused');
    const guessable = ok(await api.post('/v1/poker/sessions', {}, { key: 'first' }), 400);
    expect(guessable.errors[0].parameter).toBe('Idempotency-Key');
  });

  test("opens one game session for each player, under that player's name", async () => {
    const [one, other] = [await api.register(), await api.register()];
    const open = (player) => () =>
      player.post('/v1/slots/sessions', { mode: 'ranked' }, { key: 'first' });
    expect((await burst(open(one))).id).not.toBe((await burst(open(other))).id);
    expect(await one.all('/v1/players/me/sessions')).toHaveLength(1);
  });

  test('refills once, even when a second refill would be allowed', async () => {
    const player = await api.register();
    const refill = () => player.post('/v1/players/me/refill', {}, { key: 'k' });
    expect(fate(await refill())).toBe('refill_not_allowed');
    await winAtRaces(api, player, -100);
    const first = await burst(refill);
    await winAtRaces(api, player, -100);
    expect(ok(await refill())).toEqual(first);
    expect(await player.balance()).toBe('0.00');
  });

  test.each([
    ['', 400],
    ['""', 400],
    ['x'.repeat(256), 400],
    ['x'.repeat(255), 200],
    ["é'; --\\", 200],
  ])('has 1 to 255 characters (%#)', async (key, status) => {
    expect((await (await api.open('slots')).attempt('close', {}, { key })).status).toBe(status);
  });
});

describe('the clean-up', () => {
  test('keeps a key for 24 hours', async () => {
    const session = await api.open('slots');
    const pull = () => session.attempt('pull', { wager: 1 }, { key: 'k' });
    await pull();
    api.clock.advance(DAY_MS);
    await sweep();
    expect(isReplayed(await pull())).toBe(true);
    api.clock.advance(15 * MINUTE_MS);
    await sweep();
    expect(ok(await pull()).version).toBe(2);
  });

  test('removes idle game sessions that have no owner, batch after batch', async () => {
    const player = await api.register();
    const kept = [
      await api.open('slots'),
      await player.open('slots'),
      await player.open('slots', { mode: 'practice' }),
    ];
    const idle = await Promise.all(Array.from({ length: 45 }, () => api.open('slots')));
    await idle[0].play('pull', { wager: 1 });
    api.clock.advance(6 * DAY_MS);
    await kept[0].play('pull', { wager: 1 });
    api.clock.advance(2 * DAY_MS);
    await sweep();
    for (const { path } of idle) expect(fate(await api.get(path))).toBe('not_found');
    for (const { path } of kept) expect(fate(await player.get(path))).toBe(200);
  });

  test('removes expired tokens and login attempts', async () => {
    await api.register();
    await api.post('/v1/tokens', { name: 'Nobody', password: 'wrong' });
    api.clock.advance(30 * DAY_MS);
    const fresh = await api.register();
    await sweep();
    const counts =
      'SELECT (SELECT count(*) FROM tokens) AS tokens, (SELECT count(*) FROM login_attempts) AS attempts';
    expect(await api.sql(counts)).toEqual([{ tokens: 1, attempts: 0 }]);
    expect(await fresh.balance()).toBe('100.00');
  });
});
