import { KeyedMutex } from './keyed-mutex';
import { WAIT_LIMIT_MS } from './waiting';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

test('work on one key runs in order, past a failure, while other keys go ahead', async () => {
  const mutex = new KeyedMutex();
  const done = [];
  const results = Promise.allSettled([
    mutex.run('a', () => sleep(30).then(() => Promise.reject(done.push('first')))),
    mutex.run('a', () => sleep(10).then(() => done.push('second'))),
    mutex.run('b', () => sleep(20).then(() => done.push('other'))),
  ]);
  await jest.runAllTimersAsync();
  expect((await results).map(({ status }) => status)).toEqual([
    'rejected',
    'fulfilled',
    'fulfilled',
  ]);
  expect(done).toEqual(['other', 'first', 'second']);
  expect(mutex['lines'].size).toBe(0);
});

test('work is refused as its wait reaches the limit, and the line moves on without it', async () => {
  const mutex = new KeyedMutex();
  const [late, refused, next] = [jest.fn(), jest.fn(), jest.fn()];
  void mutex.run('a', () => sleep(1.5 * WAIT_LIMIT_MS));
  mutex.run('a', late).catch(refused);
  await jest.advanceTimersByTimeAsync(WAIT_LIMIT_MS);
  expect(refused).toHaveBeenCalledWith(expect.objectContaining({ code: 'unavailable' }));

  void mutex.run('a', next);
  await jest.advanceTimersByTimeAsync(0.5 * WAIT_LIMIT_MS - 1);
  expect(next).not.toHaveBeenCalled();
  await jest.advanceTimersByTimeAsync(1);
  expect(next).toHaveBeenCalled();
  expect(late).not.toHaveBeenCalled();
});
