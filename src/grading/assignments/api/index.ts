import { JavaRandom } from '../../../core/java-random';
import { UsageError } from '../../../platform/usage-error';
import {
  type Assignment,
  type Check,
  type Criterion,
  type Result,
  resultOf,
} from '../../exam/assignment';
import { type ApiCriterion, probesOf } from './core';
import { pokerCore } from './poker';
import { racesCore } from './races';
import { Server } from './server';
import { slotsCore } from './slots';
import { Visit, WrongAnswer } from './visit';

export const API_GAMES = ['slots', 'races', 'poker'] as const;
const CORES = { slots: slotsCore, races: racesCore, poker: pokerCore };

const CRITERIA: Record<ApiCriterion, Criterion> = {
  opens: { title: 'Opens a game session', points: 12 },
  reads: { title: 'Reads a game session', points: 8 },
  plays: { title: 'Plays a round', points: 14 },
  seeds: { title: 'Draws the rounds that a seed gives', points: 16 },
  money: { title: 'Keeps the money', points: 16 },
  closes: { title: 'Closes a game session', points: 8 },
  rounds: { title: 'Lists the rounds', points: 6 },
  refusals: { title: 'Refuses, and changes nothing', points: 20 },
};

export const apiAssignment: Assignment = {
  title: 'A games server',
  classes: [],
  criteria: CRITERIA,

  setExam({ seed: examSeed = '0', games, url, isClass }) {
    const random = JavaRandom.fromSeed(examSeed);
    // Seeds are drawn for every game, so that --game leaves each check as it is.
    const probes = API_GAMES.flatMap((game) =>
      probesOf(game, CORES[game]).map(([criterion, name, make]) => {
        const seed = String(random.nextInt(2 ** 30));
        return { game, criterion, name: `${game} ${name}`, make, seed };
      }),
    ).filter(({ game }) => games.includes(game));

    return {
      criteria: Object.keys(CRITERIA),
      size: probes.length,
      async sit(program, onScenario) {
        const server = new Server(program, url);
        const scenarios: Result[] = [];
        const checks: Check[] = [];
        try {
          if (url) await refuseIfAway(server, url);
          for (const criterion of Object.keys(CRITERIA)) {
            for (const { game, name, make, seed } of probes.filter(
              (p) => p.criterion === criterion,
            )) {
              const evidence = await make(new Visit(server, game), seed).then(
                () => null,
                evidenceIn,
              );
              const check = { criterion, name, evidence };
              checks.push(check);
              scenarios.push(resultOf(check, seed, server.failure?.isMissing));
              onScenario();
            }
            if (isClass) await server.stop();
          }
        } finally {
          await server.stop();
        }
        return { scenarios, checks };
      },
    };
  },
};

function evidenceIn(error: unknown) {
  if (error instanceof WrongAnswer) return error.evidence;
  throw error;
}

/** A wrong address is a wrong call, and no mark of zero. */
async function refuseIfAway(server: Server, url: string): Promise<void> {
  await server.send({ method: 'GET', path: '/v1/slots/sessions/none' }).catch(() => {
    throw new UsageError(`Nothing answers at ${url}.`);
  });
}
