import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD } from '@nestjs/core';
import { AuthModule } from './auth/auth.module';
import { Database } from './database/database';
import { Sweeper } from './database/sweeper';
import { StrayInputGuard } from './http/input/stray-input.guard';
import { OperationsController } from './http/operations.controller';
import { ProblemFilter } from './http/problem.filter';
import { LeaderboardsModule } from './leaderboards/leaderboards.module';
import { PlayersModule } from './players/players.module';
import { PokerModule } from './poker/poker.module';
import { RacesModule } from './races/races.module';
import { Clock } from './runtime/clock';
import { Log } from './runtime/log';
import { Metrics } from './runtime/metrics';
import { Settings } from './runtime/settings';
import { SlotsModule } from './slots/slots.module';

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
