// The required part of the API is spelt out here and in the three games' files, not read from the
// OpenAPI contract, so that an addition to the API never adds to the assignment.
import { MAX_SEED, MIN_SEED, type Seed } from '../../../core/seed';
import type { Check } from '../../checks/checklist';
import { type Client, stateOf, WrongAnswer } from './client';
import { SEED, valueAt } from './shapes';

/** A check of one game. The game's name is prefixed to its id, its name and its `needs`. */
export interface Probe extends Check {
  /** Absent for a check that is judged from the answers to the other checks. */
  readonly run?: (client: Client, seed: Seed) => Promise<unknown>;
}

export interface GameCore {
  /** The game's own fields in a new game session. */
  readonly opening: object;
  /** A request that a new game session accepts. */
  readonly firstAction: readonly [route: string, request?: object];
  /** Plays a whole round, and gives the last answer. */
  playRound(client: Client): Promise<unknown>;
  /** Must include probes with the ids `plays` and `draws`. */
  readonly probes: readonly Probe[];
}

export function probe(
  criterion: string,
  weight: number,
  name: string,
  run: Probe['run'],
  needs = ['plays'],
): Probe {
  return { id: name, criterion, weight, name, run, needs };
}

const everyAnswer = (id: string, criterion: string, weight: number, name: string) => ({
  id,
  criterion,
  weight,
  name,
});

/** Shared by all games, so that a formatting mistake is charged only once. */
export const ANSWER_CHECKS: readonly Check[] = [
  everyAnswer('created', 'opens', 1, 'answers an opening with 201'),
  everyAnswer('location', 'opens', 1, 'says in Location where a new game session is'),
  everyAnswer(
    'types',
    'opens',
    1,
    'writes ids, seeds, other values and the names of fields as the handout does',
  ),
  everyAnswer('ok', 'plays', 2, 'answers an action or a read with 200'),
  everyAnswer(
    'same session',
    'reads',
    2,
    'gives the same id, game, mode and seed after every action',
  ),
  everyAnswer('money form', 'money', 2, 'writes money as a string with two decimals'),
  everyAnswer('net', 'money', 2, 'gives the balance less the bankroll as net'),
  everyAnswer('refusal status', 'refusals', 2, 'gives each refusal its status'),
  everyAnswer('refusal code', 'refusals', 2, 'gives each refusal its code'),
  everyAnswer(
    'problem',
    'refusals',
    2,
    'writes a refusal as application/problem+json, with status and detail',
  ),
];

const OTHER_ROUNDS = {
  summary: 'The first and the second game session drew different rounds.',
  input: [
    'Open a game session with no seed, and play four rounds.',
    'Open a second with the seed that the first reported, and a third with another.',
    'Play the third and the second in turn.',
  ].join('\n'),
  ...{ expected: '', actual: '', errors: '' },
};
const NO_SESSION = `ses_${'0'.repeat(32)}`;
const EDGE_SEEDS = [0, -7, '-9007199254740993', String(MAX_SEED), String(MIN_SEED)];

/** The checks common to all games, then this game's. With three games, the weights equal the points. */
export function probesOf(game: string, core: GameCore): Probe[] {
  const { opening, firstAction } = core;
  const fresh = { game, mode: 'practice', status: 'open', closeReason: null, round: null };
  const roundOf = async (client: Client) => valueAt(await core.playRound(client), 'round');
  const playThree = async (client: Client, seed: Seed) => {
    await client.open({ seed });
    return [await roundOf(client), await roundOf(client), await roundOf(client)].map(outline);
  };

  // prettier-ignore
  return [
    { ...probe('opens', 1, 'opens a game session', (client) => client.open({}), []), id: 'opens' },
    probe('opens', 1, 'gives a new game session its fields', (client) =>
      client.open({}, { ...fresh, seed: SEED, balance: '100.00', ...opening }), ['opens']),
    probe('opens', 1, 'takes a seed and a bankroll', async (client, seed) => {
      await client.open({ seed: Number(seed), bankroll: 250.5 }, { seed, balance: '250.50' });
      for (const edge of EDGE_SEEDS) await client.open({ seed: edge }, { seed: String(edge) });
      for (const [bankroll, balance] of [['20.00', '20.00'], ['0.01', '0.01'], [5000, '5000.00']]) await client.open({ bankroll }, { balance });
    }, ['opens']),

    ...core.probes.filter(({ id }) => id === 'plays'),
    { ...probe('plays', 1, 'counts actions in version', undefined), id: 'version' },

    { ...probe('reads', 1, 'reads each game session as its last action left it', async (client, seed) => {
      await client.open({ seed, bankroll: '30.00' });
      const first = await client.act(...firstAction);
      const second = await client.open({ seed, bankroll: '40.00' });
      await client.at(valueAt(first, 'id'), () => client.get('', stateOf(first)));
      await client.get('', stateOf(second));
    }), id: 'reads' },
    probe('reads', 1, 'knows no other game session', (client) => client.at(NO_SESSION, async () => {
      for (const route of ['GET ', 'close', 'GET rounds']) await client.miss(route);
      await client.miss(...firstAction);
    }), ['reads']),

    { ...probe('closes', 1.5, 'closes a game session for good', async (client, seed) => {
      await client.open({ seed });
      const played = await core.playRound(client);
      const kept = { balance: valueAt(played, 'balance'), round: valueAt(played, 'round') };
      const closed = await client.act('close', {}, { ...kept, status: 'closed', closeReason: 'player' });
      await client.act('close', {}, stateOf(closed));
      await client.refuse('session_closed', ...firstAction);
    }, ['plays', 'reads']), id: 'closes' },

    probe('rounds', 1, 'lists the finished rounds, oldest first', async (client, seed) => {
      await client.open({ seed });
      await client.get('rounds', { data: [], nextCursor: null });
      const list = { data: await playThree(client, seed), nextCursor: null };
      await client.get('rounds', list);
      if (client.hasPassed('closes')) await client.act('close').then(() => client.get('rounds', list));
    }),
    probe('rounds', 1, 'reads one round, and none to come', async (client, seed) => {
      for (const [index, round] of (await playThree(client, seed)).entries()) await client.get(`rounds/${index + 1}`, round);
      await client.miss('GET rounds/4');
      await client.miss('GET rounds/10');
    }),

    probe('refusals', 1, 'refuses a wrong opening', async (client) => {
      const wrong = [{ sead: 42 }, { seed: 1, colour: 'red' }, { seed: 'abc' }, { seed: '12x' }, { seed: 1.5 }, { bankroll: 0 }, { bankroll: -5 }, { bankroll: '5.005' }, '{"seed":'];
      for (const request of wrong) await client.refuseOpening(request);
    }, ['opens']),
    ...core.probes.filter(({ id }) => id !== 'plays'),
    probe('seeds', 1, 'gives each game session a generator of its own, and reports its seed', async (client, other) => {
      const drawn = async () => JSON.stringify(draws(await roundOf(client)));
      const seed = valueAt(await client.open({}), 'seed');
      const alone = [await drawn(), await drawn(), await drawn(), await drawn()];
      const id = valueAt(await client.open({ seed }), 'id');
      await client.open({ seed: other });
      for (const round of alone) {
        await drawn();
        // The server chose the seed, so the draws differ from run to run, and the evidence leaves them out.
        if ((await client.at(id, drawn)) !== round) throw new WrongAnswer(OTHER_ROUNDS);
      }
    }, ['draws']),
  ];
}

/** The fields that a list of rounds must give for each round. */
function outline(round: unknown): object {
  return Object.fromEntries(
    ['number', 'wager', 'payout', 'net'].map((field) => [field, valueAt(round, field)]),
  );
}

function draws(round: unknown): unknown[] {
  return ['reels', 'board', ...[0, 1, 2].map((place) => `results.${place}.horse`)].map((path) =>
    valueAt(round, path),
  );
}
