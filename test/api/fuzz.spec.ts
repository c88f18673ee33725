import fc from 'fast-check';
import { useApi } from '../support/api';
import { valuesOf } from '../support/bodies';
import { ADMIN_TOKEN, fate, ok, PASSWORD } from '../support/client';
import { organise } from '../support/contests';
import { OPERATIONS } from '../support/contract';
import { GAME_NAMES, playSample } from '../support/play';

const api = useApi({ ADMIN_TOKEN });

const RUNS = Number(process.env.FUZZ_RUNS ?? 30);

const NASTY = fc.constantFrom(
  ...[null, true, -0, -1, 0.1 + 0.2, 1e-7, 1e21, 1e308, 2 ** 31, 2 ** 53, [], [[]], {}, [null]],
  ...[
    '',
    ' ',
    '\u0000',
    '\ud800',
    'NaN',
    '0x10',
    '1e3',
    '٥',
    "' OR 1=1 --",
    '__proto__',
    'x'.repeat(3000),
  ],
);
const WORDS = fc.oneof(
  fc.constantFrom('As', 'Kd', '10♠', '7h', '2c', '9d', 'Jc', '4s', 'Qh', '3d', '5.00', '1', '42'),
  fc.string({ unit: 'grapheme', maxLength: 12 }),
);
const ANYTHING = fc.oneof(NASTY, WORDS, fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' }));

/** The value with one part of it, at any depth, replaced or added. */
function broken(value) {
  if (typeof value !== 'object' || value === null) return ANYTHING;
  const within = (key) =>
    broken(value[key]).map((part) => Object.assign(structuredClone(value), { [key]: part }));
  return fc.oneof(ANYTHING, ...[...Object.keys(value), ...Object.keys(value), 'extra'].map(within));
}

/** Right bodies that chance would never find, and that the contract has no example of. */
const CREDENTIALS = {
  logIn: ({ name }) => ({ name, password: PASSWORD }),
  changePassword: () => ({ current: PASSWORD, password: PASSWORD }),
  async resetPassword({ id, name }) {
    const { code } = ok(
      await api.post(`/v1/admin/players/${id}/reset`, undefined, { token: ADMIN_TOKEN }),
    );
    return { name, code, password: PASSWORD };
  },
};

/** These end the player's token. */
const SPENDS_TOKEN = ['logOut', 'deleteMe', 'resetPassword'];

/** With these a request was turned away before the parsers, or by them. */
const TURNED_AWAY = [400, 401, 404, 429];

function bodies({ method, requestBody }, credentials?) {
  if (method === 'GET') return fc.constant(undefined);
  const { schema = { properties: {} }, examples = { none: { value: {} } } } =
    requestBody?.content['application/json'] ?? {};
  const right = fc.oneof(
    valuesOf(schema),
    credentials
      ? fc.constant(credentials)
      : fc.constantFrom(...Object.values(examples).map(({ value }) => value)),
  );
  const json = fc.oneof(right, right.chain(broken)).map((value) => JSON.stringify(value));
  return fc.oneof(
    { arbitrary: json, weight: 9 },
    fc.uint8Array().map((bytes) => Buffer.from(bytes)),
  );
}

function parameterValues({ name, in: place, required, schema }, ids) {
  if (name === 'If-Match')
    return fc.constantFrom(undefined, undefined, undefined, '*', '"0"', '"', '');
  if (place === 'header')
    return fc.option(
      fc.oneof(
        fc.uuid(),
        fc.string().map((key) => key.trim()),
      ),
      { nil: undefined },
    );
  const right =
    name === 'id'
      ? fc.constantFrom(...ids)
      : name === 'number'
        ? fc.constantFrom(1, 2, 3)
        : fc.oneof(valuesOf(schema), valuesOf(schema), WORDS);
  const cursors = fc
    .tuple(fc.constantFrom('rounds', 'ledger', 'sessions', 'ranks'), fc.oneof(fc.bigInt(), NASTY))
    .map(([list, place]) => Buffer.from(`${list}:${place}`).toString('base64url'));
  const any = fc.oneof(
    { arbitrary: right, weight: 5 },
    name === 'cursor' ? cursors : NASTY.filter((v) => `${v}` !== ''),
  );
  const text = any.map((value) => encodeURIComponent(`${value}`.toWellFormed()));
  return required ? text : fc.option(text, { nil: undefined, freq: 2 });
}

// The client throws at any answer that the contract does not list, and it lists no 500.
test.each(OPERATIONS)('$operationId answers any request within the contract', async (operation) => {
  const { operationId, method, path, parameters } = operation;
  let player = await api.register();
  const game = GAME_NAMES.find((name) => path.startsWith(`/v1/${name}/sessions/{id}`));
  const sessions = game
    ? [await api.open(game), await api.open(game), await player.open(game)]
    : [];
  for (const session of sessions.slice(1)) await playSample(game, session);
  const ids = sessions.map(({ id }) => id);
  const isAdmin = path.startsWith('/v1/admin/');
  if (path.includes('/players/{id}')) ids.push(player.id);
  const codes = [];
  for (const steps of path.includes('/contests') ? [1, 2, 3] : []) {
    const contest = await organise(player, { game: 'races', rounds: 2 });
    await contest.enter('Ada');
    for (let step = 0; step < steps; step++) await contest.advance();
    // Only a finished contest's stream ends.
    if (steps === 3 || !path.endsWith('/events')) ids.push(contest.id);
    codes.push(contest.code);
  }

  const requests = fc.record({
    body: path.endsWith('/entries')
      ? fc.oneof(
          bodies(operation),
          fc
            .record({ code: fc.constantFrom(...codes), name: ANYTHING })
            .map((body) => JSON.stringify(body)),
          fc.record({ code: fc.constantFrom(...codes), name: WORDS }),
        )
      : bodies(operation, await CREDENTIALS[operationId]?.(player)),
    hasToken: fc.option(fc.constant(true), { nil: false }),
    values: fc.tuple(...parameters.map((parameter) => parameterValues(parameter, ids))),
  });
  const statuses = [];
  // Some requests must get past the parsers, or the fuzzing tried only those.
  const gotThrough = () => statuses.some((status) => !TURNED_AWAY.includes(status));
  const runs = /\/(export|audit)$/.test(path) ? 2 : RUNS;
  // Few do where a route has many fields and no example, so there are spare runs.
  const samples = fc.sample(requests, { seed: 20_260_101, numRuns: runs * 4 });
  for (const { body, hasToken, values } of samples) {
    if (statuses.length >= runs && gotThrough()) break;
    const given = parameters
      .map((parameter, index) => ({ ...parameter, value: values[index] }))
      .filter(({ value }) => value !== undefined);
    const where = (place) => given.filter((parameter) => parameter.in === place);
    const filled = where('path').reduce(
      (url, { name, value }) => url.replace(`{${name}}`, value),
      path,
    );
    const query = where('query')
      .map(({ name, value }) => `${name}=${value}`)
      .join('&');
    const token = isAdmin ? ADMIN_TOKEN : player.token;
    const response = await api.send(method, query ? `${filled}?${query}` : filled, body, {
      token: hasToken ? token : undefined,
      headers: Object.fromEntries(where('header').map(({ name, value }) => [name, value])),
    });
    if (hasToken) expect(fate(response)).not.toBe('unauthenticated');
    if (fate(response) !== 'unauthenticated') statuses.push(response.status);
    if (response.ok && SPENDS_TOKEN.includes(operationId)) player = await api.register();
  }
  expect(Math.max(...statuses)).toBeLessThan(500);
  expect(gotThrough()).toBe(true);
});
