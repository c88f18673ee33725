// Plays up to the point where an operation is in turn. The contract's examples and the tests both
// come from here, so they hold for every game in the list.

/** The request that plays an action as a record writes it. Its `x-action` names the operation. */
function requestOfAction(operations, game, id, { type, ...fields }) {
  const inPath = ({ path }) => Object.keys(fields).filter((name) => path.includes(`{${name}}`));
  const operation = operations
    .filter(({ path, 'x-action': action }) => action === type && path.startsWith(`/v1/${game}/`))
    .filter((one) => one.path.split('{').length === inPath(one).length + 2)
    .at(-1);
  const path = operation.path.replace(/\{(\w+)\}/g, (_, name) => ({ ...fields, id })[name]);
  for (const name of inPath(operation)) delete fields[name];
  return { operation, path, body: fields };
}

function operationsOf(contract) {
  return Object.entries(contract.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      method: method.toUpperCase(),
      path,
    })),
  );
}

/**
 * `send(method, path, body, token)` gives the body of a success, and throws otherwise.
 * `credentials` gives the bodies that the contract must not publish.
 */
function rehearsal({ operations, games, send, credentials, adminToken }) {
  /** Opens a game session and plays its game's sample, but stops short of an operation. */
  async function playSample({ name, sample }, { token, until } = {}) {
    const opening = token ? { mode: 'ranked' } : { seed: 42 };
    const { id } = await send(
      'POST',
      `/v1/${name}/sessions`,
      { ...opening, ...sample.options },
      token,
    );
    for (const action of sample.actions) {
      const { operation, path, body } = requestOfAction(operations, name, id, action);
      if (operation.operationId === until) break;
      await send(operation.method, path, body, token);
    }
    return id;
  }

  const playRanked = async ({ token }) => void (await playSample(games.slots, { token }));

  /** Sets up a contest of two races with one entrant, and advances it so many times. */
  const contestAt =
    (steps) =>
    async ({ token }) => {
      const terms = { name: 'Friday races', game: 'races', pace: 'together', rounds: 2 };
      const { id, code } = await send('POST', '/v1/contests', terms, token);
      const session = await send('POST', '/v1/contests/entries', { code, name: 'Ada' });
      for (let step = 0; step < steps; step++) {
        if (step > 0)
          await send('POST', `/v1/races/sessions/${session.id}/bets`, { horse: 'Blue', wager: 5 });
        await send('POST', `/v1/contests/${id}/advance`, {}, token);
      }
      return { id, code };
    };

  /** What a new player does before these operations. It may give values for the path. */
  const PRELUDES = {
    listLedger: playRanked,
    listMySessions: playRanked,
    getLeaderboard: playRanked,
    listMyContests: contestAt(1),
    advanceContest: contestAt(0),
    // Only a finished contest's stream ends.
    watchContest: contestAt(3),
    async enterContest({ token, example }) {
      return { token: undefined, body: { ...example, code: (await contestAt(1)({ token })).code } };
    },
    listAllContests: contestAt(1),
    changePlayer: ({ player, example }) => ({
      id: player.id,
      body: example.name ? { name: `${player.name}!` } : example,
    }),
    issueResetCode: ({ player }) => ({ id: player.id }),
    async resetPassword({ player, secret }) {
      const { code } = await send('POST', `/v1/admin/players/${player.id}/reset`, {}, adminToken);
      return { body: { ...secret, code } };
    },
    async refillWallet({ token }) {
      // Eight forfeited hands leave 4.00.
      for (let hand = 0; hand < 8; hand++) {
        const { id } = await send('POST', '/v1/poker/sessions', { mode: 'ranked' }, token);
        for (const action of ['deal', 'close'])
          await send('POST', `/v1/poker/sessions/${id}/${action}`, {}, token);
      }
    },
  };

  /** Sends an operation with one of its example bodies, and gives the answer. */
  return async function rehearse(operation, example) {
    const { operationId, method, path, parameters, security } = operation;
    const secrets = credentials();
    const prelude =
      PRELUDES[operationId] ?? (path.includes('/contests/{id}') ? contestAt(2) : undefined);
    const needsPlayer =
      prelude || security.length === 1 || example?.mode === 'ranked' || operationId === 'logIn';
    const login = needsPlayer && (await send('POST', '/v1/players', secrets.registerPlayer));
    const game = path.includes('/sessions/{id}') && games[path.split('/')[2]];
    const given = {
      body: example ?? secrets[operationId],
      token: login.token,
      ...(game && { id: await playSample(game, { until: operationId }) }),
      ...(await prelude?.({ ...login, example, secret: secrets[operationId] })),
    };
    let url = path;
    for (const { name, in: place, required, schema } of parameters) {
      if (place === 'path') url = url.replace(`{${name}}`, given[name] ?? schema.example);
      else if (required) url += `?${name}=${schema.example}`;
    }
    return send(method, url, given.body, path.startsWith('/v1/admin/') ? adminToken : given.token);
  };
}

function examplesOf({ requestBody }) {
  const { examples = { plain: {} } } = requestBody?.content['application/json'] ?? {};
  return Object.entries(examples).map(([name, { value }]) => ({ name, value }));
}

module.exports = { examplesOf, operationsOf, rehearsal, requestOfAction };
