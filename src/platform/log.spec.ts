import fs from 'node:fs';
import { LossyOutput } from './log';

test('a full disk loses whole lines beyond a bound, and the rest follow once there is room', () => {
  jest.useFakeTimers();
  let room = 10;
  let written = '';
  const write = jest.spyOn(fs, 'write').mockImplementation((_descriptor, bytes, done) => {
    const part = bytes.subarray(0, room);
    room -= part.length;
    written += part;
    setTimeout(done, 1, part.length > 0 ? null : new Error('ENOSPC'), part.length);
  });
  const output = new LossyOutput(1);
  const line = `${'x'.repeat(1023)}\n`;
  for (let lines = 0; lines < 10_000; lines++) output.write(line);
  jest.advanceTimersByTime(1000);
  expect(written).toHaveLength(10);

  room = Infinity;
  jest.runAllTimers();
  output.write('last\n');
  jest.runAllTimers();
  write.mockRestore();
  jest.useRealTimers();
  expect(written === `${line.repeat(8192)}last\n`).toBe(true);
});
