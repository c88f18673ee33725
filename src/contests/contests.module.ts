import { Module, type Type } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { AccountService } from '../accounts/players/account.service';
import { Clock, DAY_MS } from '../platform/clock';
import { Settings } from '../platform/settings';
import type { GameDefinition } from '../sessions/game-definition';
import { SessionsModule } from '../sessions/sessions.module';
import { CleanupService } from '../storage/cleanup.service';
import { ArrivedBetsService } from './arrived-bets.service';
import { ContestViewService } from './contest-view.service';
import { contestDtos } from './contest.dto';
import { ContestsRepository } from './contests.repository';
import { ContestEntryService } from './contest-entry.service';
import { entrantsController } from './entrants.controller';
import { EntriesRepository } from './entries.repository';
import { ContestEventsService } from './contest-events.service';
import { ContestManagementService } from './contest-management.service';
import { organiserController } from './organiser.controller';
import { ContestStepService } from './contest-step.service';
import { ServersRepository } from './servers.repository';

const PROVIDERS = [
  ArrivedBetsService,
  ContestsRepository,
  ContestViewService,
  ContestEntryService,
  EntriesRepository,
  ContestEventsService,
  ContestManagementService,
  ContestStepService,
  ServersRepository,
];

@Module({ imports: [AccountsModule, SessionsModule], providers: PROVIDERS, exports: PROVIDERS })
export class ContestsModule {
  constructor(
    accounts: AccountService,
    entry: ContestEntryService,
    cleanup: CleanupService,
    contests: ContestsRepository,
    settings: Settings,
    clock: Clock,
  ) {
    accounts.beforeErasing((caller) => entry.leaveAll(caller));
    cleanup.add(async () => {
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
