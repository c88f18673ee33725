import { Turns } from './turns';
import { WAIT_LIMIT_MS } from './waiting';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

test('work on one key runs in order, past a failure, while other keys go ahead', async () => {
  const turns = new Turns();
  const done = [];
  const results = Promise.allSettled([
    turns.take('a', () => sleep(30).then(() => Promise.reject(done.push('first')))),
    turns.take('a', () => sleep(10).then(() => done.push('second'))),
    turns.take('b', () => sleep(20).then(() => done.push('other'))),
  ]);
  await jest.runAllTimersAsync();
  expect((await results).map(({ status }) => status)).toEqual([
    'rejected',
    'fulfilled',
    'fulfilled',
  ]);
  expect(done).toEqual(['other', 'first', 'second']);
  expect(turns['lastInLine'].size).toBe(0);
});

test('work that waited too long is refused, and never runs', async () => {
  const turns = new Turns();
  const late = jest.fn();
  void turns.take('a', () => sleep(WAIT_LIMIT_MS));
  const refused = turns.take('a', late).catch((error) => error.code);
  await jest.runAllTimersAsync();
  expect(await refused).toBe('unavailable');
  expect(late).not.toHaveBeenCalled();
});
