import { Injectable } from '@nestjs/common';
import { type Game, GameList, type Round } from '../core/game';
import { WorkerService } from '../platform/workers/worker.service';
import { Batcher } from '../storage/batcher';
import type { GameDefinition } from './game-definition';

/** Asks a worker what the choices in a contest's settled rounds gave up. */
@Injectable()
export class SkillService {
  private readonly batchers = new Map<string, Batcher<Round, number>>();

  constructor(games: GameList<GameDefinition>, workers: WorkerService) {
    for (const { name, contest: { skill } = {} } of games.all) {
      if (!skill) continue;
      // A whole room settles at once, which one job each would not fit in the queue.
      const weigh = async (rounds: Round[]) =>
        JSON.parse(String(await workers.run(skill, rounds as never))) as number[];
      this.batchers.set(name, new Batcher(weigh));
    }
  }

  /** It is 0 in a game without skill. */
  async expectedLoss(game: Game, round: Round): Promise<number> {
    return (await this.batchers.get(game.name)?.submit(round)) ?? 0;
  }
}
