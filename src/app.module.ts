import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_PIPE } from '@nestjs/core';
import { AccountsModule } from './accounts/accounts.module';
import { AdminModule } from './admin/admin.module';
import { OperationsController } from './admin/operations.controller';
import { contestControllers, ContestsModule } from './contests/contests.module';
import { GameList } from './core/game';
import * as games from './games';
import * as gameModules from './games/modules';
import { Clock } from './platform/clock';
import { ProblemFilter } from './platform/http/problem.filter';
import { KeyedMutex } from './platform/keyed-mutex';
import { Log } from './platform/log';
import { Metrics } from './platform/metrics';
import { StrayInputGuard } from './platform/routes/stray-input.guard';
import { Settings } from './platform/settings';
import { RequestPipe } from './platform/validation/request.pipe';
import { WorkerService } from './platform/workers/worker.service';
import type { GameDefinition } from './sessions/game-definition';
import { CleanupService } from './storage/cleanup.service';
import { Database } from './storage/database';
import { IdempotencyRepository } from './storage/idempotency.repository';

/** What is made before Nest starts, so that a wrong setting or a missing database stops it plainly. */
export interface Runtime {
  readonly settings: Settings;
  readonly clock: Clock;
  readonly log: Log;
  readonly metrics: Metrics;
  readonly database: Database;
}

const GAMES = new GameList(Object.values<GameDefinition>(games));
const SHARED = [
  IdempotencyRepository,
  KeyedMutex,
  CleanupService,
  WorkerService,
  { provide: GameList, useValue: GAMES },
];

@Module({
  imports: [...Object.values(gameModules), AccountsModule, ContestsModule],
  controllers: [...contestControllers(GAMES.all), OperationsController],
  providers: [
    ...SHARED,
    { provide: APP_GUARD, useClass: StrayInputGuard },
    { provide: APP_PIPE, useClass: RequestPipe },
    { provide: APP_FILTER, useClass: ProblemFilter },
  ],
  exports: SHARED,
})
export class AppModule {
  /** Without a runtime the module can still describe its routes. */
  static on(runtime?: Runtime): DynamicModule {
    const providers = [
      { provide: Settings, useFactory: () => runtime?.settings },
      { provide: Clock, useFactory: () => runtime?.clock },
      { provide: Log, useFactory: () => runtime?.log },
      { provide: Metrics, useFactory: () => runtime?.metrics },
      { provide: Database, useFactory: () => runtime?.database },
    ];
    const imports = !runtime || runtime.settings.ADMIN_TOKEN ? [AdminModule] : [];
    return { module: AppModule, global: true, imports, providers, exports: providers };
  }
}
