import { SharedReader } from './shared-reader';

test('all who ask for one key together share one read', async () => {
  const run = jest.fn(async (key) => key.toUpperCase());
  const reader = new SharedReader(run);
  const keys = Array.from({ length: 2000 }, (_, index) => (index % 2 ? 'a' : 'b'));
  const answers = await Promise.all(keys.map((key) => reader.read(key)));
  expect(answers).toEqual(keys.map((key) => key.toUpperCase()));
  expect(run).toHaveBeenCalledTimes(2);
});

test('who asks during a read gets the next one, even if that read fails', async () => {
  let during;
  const reader = new SharedReader(async (key) => {
    if (during) return 'fresh';
    during = [reader.read(key), reader.read(key)];
    throw new Error('away');
  });
  await expect(reader.read('a')).rejects.toThrow('away');
  expect(await Promise.all(during)).toEqual(['fresh', 'fresh']);
});
