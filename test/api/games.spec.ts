// What every game in the list gets from the service around it.
import { CLOSE } from '../../src/core/game';
import * as GAMES from '../../src/games';
import { ActionsRepository } from '../../src/sessions/actions.repository';
import { Dealer } from '../../src/sessions/dealer';
import { useApi } from '../support/api';
import { cents, ok } from '../support/client';
import { GAME_NAMES, playSample } from '../support/play';

const api = useApi();

describe.each(GAME_NAMES)('%s', (game) => {
  const { sample } = GAMES[game];

  test('moves the wallet and the standing together, and the audit agrees after every action', async () => {
    const player = await api.register();
    const session = await player.open(game, sample.options);
    for (const { type, ...body } of [...sample.actions, sample.actions[0], CLOSE]) {
      const { balance, net, round } = await session.play(type, body);
      expect(cents(balance)).toBe(10_000 + cents(net));
      const rounds = await player.all(`${session.path}/rounds`);
      if (round && round.number > rounds.length) rounds.push(round);
      const { me } = ok(await player.get(`/v1/leaderboards/${game}`));
      expect(cents(me?.net ?? '0')).toBe(rounds.reduce((sum, one) => sum + cents(one.net), 0));
      expect(await api.audit()).toEqual([]);
    }
  });

  test('gives each action its first answer again for its key', async () => {
    const session = await api.open(game, sample.options);
    for (const [index, { type, ...body }] of sample.actions.entries()) {
      const send = () => session.play(type, body, { key: `key ${index}` });
      expect(await send()).toEqual({ ...(await send()), version: index + 1 });
    }
  });

  test("is among its player's game sessions", async () => {
    const player = await api.register();
    const session = await player.open(game);
    await playSample(game, session);
    expect(await player.all(`/v1/players/me/sessions?game=${game}`)).toMatchObject([
      { id: session.id, game },
    ]);
  });
});

// The mutex keeps rivals apart, so this goes past it, as a second server's write would not.
describe.each([
  ['one game session', async () => Array(2).fill(await api.open('slots'))],
  ['one wallet', (player) => Promise.all([player.open('slots'), player.open('slots')])],
])('of two actions in one batch on %s', (_, open) => {
  test('one is stored, and the other is told to try again', async () => {
    const player = await api.register();
    const sessions = await open(player);
    const [caller] = await api.sql('SELECT id FROM players WHERE name = $1', [player.name]);
    const [dealer, actions] = [Dealer, ActionsRepository].map((type) => api.service.app.get(type));
    const store = jest.spyOn(actions, 'store');
    const query = jest.spyOn(api.service.database, 'query');
    const answers = await Promise.all(
      sessions.map(({ id }) =>
        dealer.attempt(GAMES.slots, { sessionId: id, caller }, { type: 'pull', wager: 100 }),
      ),
    );
    const writes = query.mock.calls.filter(([sql]) => sql.includes('INSERT INTO actions'));
    expect([store.mock.calls.length, writes.length]).toEqual([2, 1]);
    jest.restoreAllMocks();
    expect(answers.map((answer) => answer?.version)).toEqual([1, undefined]);
    expect(await api.audit()).toEqual([]);
  });
});
