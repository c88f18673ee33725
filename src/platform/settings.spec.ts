import { readSettings } from './settings';

test('unset and empty variables take their defaults', () => {
  expect(readSettings({ PORT: ' ', DATABASE_URL: '', PATH: '/bin' })).toEqual({
    HOST: '127.0.0.1',
    PORT: 3000,
    DATABASE_POOL_SIZE: 10,
    DATA_DIR: './.trifecta',
    RATE_LIMIT: 6000,
    KEEP_ALIVE_SECONDS: 72,
    LOG_LEVEL: 'info',
    CORS_ORIGINS: '*',
    TRUST_PROXY: 0,
    PRACTICE_RETENTION_DAYS: 0,
  });
});

test.each([
  ['HOST', '::', '::'],
  ['LOG_LEVEL', 'WARN', 'warn'],
  ['DATABASE_URL', 'postgresql://me@/games?host=/run/db', 'postgresql://me@/games?host=/run/db'],
  [
    'CORS_ORIGINS',
    'https://A.example/, http://localhost:5173',
    ['https://a.example', 'http://localhost:5173'],
  ],
  ['TRUST_PROXY', 'off', 0],
  ['TRUST_PROXY', 'true', 1],
  ['TRUST_PROXY', '2', 2],
  ['TRUST_PROXY', 'loopback, 10.0.0.0/8, fd00::/64', ['loopback', '10.0.0.0/8', 'fd00::/64']],
])('%s=%s is read', (name, written, read) => {
  expect(readSettings({ [name]: written })[name]).toEqual(read);
});

test.each([
  ['HOST', 'http://localhost'],
  ['PORT', '65536'],
  ['PORT', '3e3'],
  ['RATE_LIMIT', '-1'],
  ['LOG_LEVEL', 'loud'],
  ['CORS_ORIGINS', 'example.com'],
  ['CORS_ORIGINS', 'https://example.com/play'],
  ['TRUST_PROXY', 'perhaps'],
  ['TRUST_PROXY', '10.0.0.0/33'],
  ['PRACTICE_RETENTION_DAYS', '1.5'],
])('%s=%s is refused by name', (name, written) => {
  expect(() => readSettings({ [name]: written })).toThrow(new RegExp(`^${name} must be`));
});

test('a wrong DATABASE_URL is not quoted, since it may hold a password', () => {
  expect(() => readSettings({ DATABASE_URL: 'mysql://me:hunter2@db' })).toThrow(
    /^DATABASE_URL(?!.*hunter2)/,
  );
});
