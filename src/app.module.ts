import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD } from '@nestjs/core';
import { AuthModule } from './accounts/auth/auth.module';
import { Database } from './storage/database';
import { Sweeper } from './storage/sweeper';
import { StrayInputGuard } from './platform/routes/stray-input.guard';
import { OperationsController } from './admin/operations.controller';
import { ProblemFilter } from './platform/http/problem.filter';
import { LeaderboardsModule } from './accounts/leaderboards/leaderboards.module';
import { PlayersModule } from './accounts/players/players.module';
import { PokerModule } from './games/poker/poker.module';
import { RacesModule } from './games/races/races.module';
import { Clock } from './platform/clock';
import { Log } from './platform/log';
import { Metrics } from './platform/metrics';
import { Settings } from './platform/settings';
import { SlotsModule } from './games/slots/slots.module';

/** What is made before Nest starts, so that a wrong setting or a missing database stops it plainly. */
export interface Runtime {
  readonly settings: Settings;
  readonly clock: Clock;
  readonly log: Log;
  readonly metrics: Metrics;
  readonly database: Database;
}

@Module({
  imports: [AuthModule, SlotsModule, RacesModule, PokerModule, PlayersModule, LeaderboardsModule],
  controllers: [OperationsController],
  providers: [
    Sweeper,
    { provide: APP_GUARD, useClass: StrayInputGuard },
    { provide: APP_FILTER, useClass: ProblemFilter },
  ],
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
    return { module: AppModule, global: true, providers, exports: providers };
  }
}
