import { Module, type Type } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { Accounts } from '../accounts/players/accounts';
import { Clock, DAY_MS } from '../platform/clock';
import { Settings } from '../platform/settings';
import type { GameDefinition } from '../sessions/game-definition';
import { SessionsModule } from '../sessions/sessions.module';
import { Sweeper } from '../storage/sweeper';
import { ArrivedBetsService } from './arrived-bets.service';
import { ContestViews } from './contest-views';
import { contestDtos } from './contest.dto';
import { ContestsRepository } from './contests.repository';
import { Door } from './door';
import { entrantsController } from './entrants.controller';
import { EntriesRepository } from './entries.repository';
import { Feed } from './feed';
import { Organiser } from './organiser';
import { organiserController } from './organiser.controller';
import { Runner } from './runner';
import { ServersRepository } from './servers.repository';

const PROVIDERS = [
  ArrivedBetsService,
  ContestsRepository,
  ContestViews,
  Door,
  EntriesRepository,
  Feed,
  Organiser,
  Runner,
  ServersRepository,
];

@Module({ imports: [AccountsModule, SessionsModule], providers: PROVIDERS, exports: PROVIDERS })
export class ContestsModule {
  constructor(
    accounts: Accounts,
    door: Door,
    sweeper: Sweeper,
    contests: ContestsRepository,
    settings: Settings,
    clock: Clock,
  ) {
    accounts.beforeErasing((caller) => door.seeOut(caller));
    sweeper.add(async () => {
      const days = settings.PRACTICE_RETENTION_DAYS;
      if (days > 0) await contests.eraseOwnerless(clock.after(-days * DAY_MS));
    });
  }
}

/** The routes depend on the games, whose fields are in a contest's schemas. */
export function contestControllers(games: readonly GameDefinition[]): Type<object>[] {
  const dtos = contestDtos(games);
  return [organiserController(dtos), entrantsController(games, dtos)];
}
