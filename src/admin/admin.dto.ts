import { ApiPropertyOptional } from '@nestjs/swagger';
import { IsBoolean, IsOptional, Matches } from 'class-validator';
import { IsName } from '../accounts/auth/credentials';
import { PlayerDto } from '../accounts/players/players.dto';
import { ContestHeadingDto } from '../contests/contest.dto';
import { enumOf, Field, INTEGER, ListOf, orNull, TIME } from '../platform/routes/fields';
import { PageQuery } from '../platform/routes/paging';
import { IsOneOf } from '../platform/validation/constraints';
import type { Examples } from '../platform/validation/dto';
import { ADMIN_ACTIONS, type AdminAction } from '../storage/entities/admin-log.entity';
import { CONTEST_STATUSES, type ContestStatus } from '../storage/entities/contest.entity';
import { type AuditReport, DIFFERENCES_KEPT } from './audit/audit';

export class RosterQuery extends PageQuery {
  @ApiPropertyOptional({ description: 'Any part of a name, in any letter case.', maxLength: 64 })
  @IsOptional()
  @Matches(/^[^\0]{0,64}$/, { message: 'must be a part of a name, of up to 64 characters' })
  name?: string;
}

export class PlayerChangeRequestDto {
  static readonly examples: Examples = {
    Suspend: { suspended: true },
    Rename: { name: 'Player 17' },
    Restore: { suspended: false },
  };

  @ApiPropertyOptional({ description: 'The old name is retired: nobody can register it.' })
  @IsOptional()
  @IsName()
  name?: string;

  @ApiPropertyOptional({
    description: 'A suspended player cannot log in or play, and is on no board.',
  })
  @IsOptional()
  @IsBoolean()
  suspended?: boolean;
}

export class AdminPlayerDto extends PlayerDto {
  @Field({})
  suspended!: boolean;
}

export class ResetCodeDto {
  @Field(
    {},
    'Give it to the player, for `POST /v1/password-resets`. It works once, and is shown only now.',
  )
  code!: string;

  @Field(TIME)
  expiresAt!: string;
}

export class AllContestsQuery extends PageQuery {
  @ApiPropertyOptional({ description: 'Only these.' })
  @IsOptional()
  @IsOneOf(CONTEST_STATUSES)
  status?: ContestStatus;
}

export class AdminContestDto extends ContestHeadingDto {
  @Field(orNull({ type: String }), "The organiser's name. `null` once that account is deleted.")
  organiser!: string | null;
}

export class AdminLogEntryDto {
  @Field(enumOf(ADMIN_ACTIONS))
  action!: AdminAction;

  @Field(orNull({ type: String }), 'The id of the player or the contest.')
  subject!: string | null;

  @Field({}, 'What was done, in words.')
  detail!: string;

  @Field(TIME)
  createdAt!: string;
}

export class AuditDto implements AuditReport {
  @Field({}, 'Whether every figure agrees with the logs.')
  clean!: boolean;

  @Field(INTEGER, 'How many were checked.')
  players!: number;

  @Field(INTEGER, 'How many were checked.')
  gameSessions!: number;

  @Field(INTEGER)
  differenceCount!: number;

  @Field({ type: [String] }, `A sentence on each of the first ${DIFFERENCES_KEPT}.`)
  differences!: string[];
}

export class PlayerCountsDto {
  @Field(INTEGER)
  registered!: number;

  @Field(INTEGER)
  registeredToday!: number;

  @Field(INTEGER, 'Those with a ranked round today.')
  rankedToday!: number;

  @Field(INTEGER)
  suspended!: number;
}

class CountDto {
  @Field({})
  name!: string;

  @Field(INTEGER)
  count!: number;
}

export class TodayDto {
  @Field({ format: 'date' }, 'In UTC.')
  date!: string;

  @Field({ type: PlayerCountsDto })
  players!: PlayerCountsDto;

  @ListOf(
    CountDto,
    'Finished rounds by game, in every mode. Those of other servers may be a minute behind.',
  )
  rounds!: CountDto[];

  @ListOf(CountDto, 'By error code, the commonest first.')
  refusals!: CountDto[];
}
