// The core is written out here and in the three files beside this one. It does not read the
// contract, so an addition to the API never adds to the assignment.
import type { Seed } from '../../../core/seed';
import { SEED, Shape, TEXT, valueAt } from './shapes';
import { stateOf, type Visit } from './visit';

export type ApiCriterion =
  'opens' | 'reads' | 'plays' | 'seeds' | 'money' | 'closes' | 'rounds' | 'refusals';

export type Probe = readonly [
  ApiCriterion,
  name: string,
  (visit: Visit, seed: Seed) => Promise<unknown>,
];

export interface GameCore {
  /** The game's own fields in a new game session. */
  readonly opening: object;
  /** A request that a new game session accepts. */
  readonly firstAction: readonly [route: string, request?: object];
  /** Plays a whole round, and gives the last answer. */
  playRound(visit: Visit): Promise<unknown>;
  readonly probes: readonly Probe[];
}

const PROBLEM_TYPE = new Shape('application/problem+json', (type) =>
  String(type).startsWith('application/problem+json'),
);
const SESSION_PATH = new Shape("the game session's path", (path) =>
  /\/v1\/\w+\/sessions\/[\w-]+$/.test(String(path)),
);

/** What every game must do, and then the game's own. */
export function probesOf(game: string, core: GameCore): Probe[] {
  const { opening, firstAction } = core;
  const fresh = {
    game,
    mode: 'practice',
    status: 'open',
    closeReason: null,
    version: 0,
    round: null,
  };
  const playTwo = async (visit: Visit, seed: Seed) => {
    await visit.open({ seed });
    const rounds = [await core.playRound(visit), await core.playRound(visit)];
    return rounds.map((session, index) => ({
      number: index + 1,
      wager: valueAt(session, 'round.wager'),
      payout: valueAt(session, 'round.payout'),
    }));
  };

  // prettier-ignore
  return [
    ['opens', 'opens a game session', (visit) => visit.open({})],
    ['opens', 'gives a new game session its fields', (visit) =>
      visit.open({}, { ...fresh, seed: SEED, balance: '100.00', net: '0.00', ...opening })],
    ['opens', 'takes a seed and a bankroll', async (visit, seed) => {
      await visit.open({ seed: Number(seed), bankroll: 250.5 }, { seed, balance: '250.50' });
      await visit.open({ seed: '-9007199254740993', bankroll: '20.00' }, { seed: '-9007199254740993', balance: '20.00' });
    }],
    ['opens', 'says where the game session is', (visit) => visit.open({}, {}, { location: SESSION_PATH })],

    ['reads', 'reads a game session as its last action left it', async (visit, seed) => {
      await visit.open({ seed });
      await visit.get('', stateOf(await visit.act(...firstAction)));
    }],
    ['reads', 'keeps game sessions apart', async (visit, seed) => {
      const first = await visit.open({ seed, bankroll: '30.00' });
      await visit.open({ seed, bankroll: '40.00' });
      visit.returnTo(first);
      await visit.get('', { balance: '30.00' });
    }],
    ['reads', 'knows no other game session', async (visit, seed) => {
      await visit.open({ seed });
      await visit.get('');
      visit.returnTo(`ses_${'0'.repeat(32)}`);
      await visit.miss('');
    }],

    ['plays', 'counts actions in version', async (visit, seed) => {
      await visit.open({ seed });
      await visit.act(firstAction[0], firstAction[1], { version: 1, status: 'open' });
    }],

    ['closes', 'closes a game session, and again without a change', async (visit, seed) => {
      await visit.open({ seed });
      const closed = await visit.act('close', {}, { status: 'closed', closeReason: 'player' });
      await visit.act('close', {}, stateOf(closed));
    }],
    ['closes', 'refuses an action after the close', async (visit, seed) => {
      await visit.open({ seed });
      await visit.act('close');
      await visit.refuse('session_closed', ...firstAction);
    }],

    ['rounds', 'lists the finished rounds, oldest first', async (visit, seed) =>
      visit.get('rounds', { data: await playTwo(visit, seed), nextCursor: null })],
    ['rounds', 'reads one round, and none to come', async (visit, seed) => {
      const [first] = await playTwo(visit, seed);
      await visit.get('rounds/1', first);
      await visit.miss('rounds/3');
    }],

    ['refusals', 'refuses a wrong opening', async (visit) => {
      await visit.open({});
      for (const request of [{ sead: 42 }, { seed: 'abc' }, { bankroll: 0 }]) await visit.refuseOpening(request);
    }],
    ['refusals', 'answers broken JSON with a problem', async (visit) => {
      await visit.open({});
      await visit.refuseOpening('{"seed":', {
        headers: { 'content-type': PROBLEM_TYPE },
        body: { code: 'invalid_request', status: 400, detail: TEXT },
      });
    }],
    ...core.probes,
  ];
}
