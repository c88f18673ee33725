import * as argon2 from '@node-rs/argon2';
import { MAX_WAITING, PasswordService } from './password.service';

jest.mock('@node-rs/argon2', () => {
  const real = jest.requireActual('@node-rs/argon2');
  return { hash: jest.fn(real.hash), verify: jest.fn(real.verify) };
});

test("an unknown name is checked against a hash with a real one's cost and lengths", async () => {
  const passwords = new PasswordService();
  const real = await passwords.hash('right');
  expect([await passwords.matches('right', real), await passwords.matches('right')]).toEqual([
    true,
    false,
  ]);
  const [decoy] = argon2.verify.mock.lastCall;
  expect(decoy.split('$').slice(0, 4)).toEqual(real.split('$').slice(0, 4));
  expect(decoy).toHaveLength(real.length);
});

test('two are hashed at a time, and a bounded number wait', async () => {
  let running = 0;
  let most = 0;
  argon2.hash.mockImplementation(async () => {
    most = Math.max(most, ++running);
    await new Promise(setImmediate);
    running--;
  });
  const passwords = new PasswordService();
  const results = await Promise.allSettled(
    Array.from({ length: MAX_WAITING + 10 }, () => passwords.hash('any')),
  );
  expect(most).toBe(2);
  expect(results.filter(({ reason }) => reason?.code === 'unavailable')).toHaveLength(10);
});

test('at a tenth of a second each, 600 are checked before the wait runs out', async () => {
  jest.useFakeTimers();
  argon2.verify.mockImplementation(() => new Promise((resolve) => setTimeout(resolve, 100, true)));
  const passwords = new PasswordService();
  const checks = Array.from({ length: 610 }, () =>
    passwords.matches('any').catch(({ code }) => code),
  );
  await jest.runAllTimersAsync();
  jest.useRealTimers();
  expect(await Promise.all(checks)).toEqual([
    ...Array(600).fill(true),
    ...Array(10).fill('unavailable'),
  ]);
});
