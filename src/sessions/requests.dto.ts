import { IsIn, IsOptional, Matches } from 'class-validator';
import type { Mode } from '../core/generator';
import { type Cents, formatMoney } from '../core/money';
import type { Seed } from '../core/seed';
import { DEFAULT_BANKROLL, MAX_BANKROLL } from '../core/table';
import { IsMoney, IsSeed } from '../platform/validation/constraints';
import {
  About,
  type Examples,
  NoFieldsDto,
  type RequestClass,
} from '../platform/validation/request-fields';

export type OpenRequest = InstanceType<ReturnType<typeof openRequestOf>>;

/** What an opening and a record share: the game's own options, and these. */
export function withOrigin(Options: RequestClass = NoFieldsDto) {
  class OriginDto extends Options {
    @About('Practice only. A record needs it, and an opening without it is random.')
    @IsOptional()
    @IsSeed()
    seed?: Seed;

    @About(`Practice only; ${formatMoney(DEFAULT_BANKROLL)} if absent.`)
    @IsOptional()
    @IsMoney({ max: MAX_BANKROLL })
    bankroll?: Cents;
  }
  return OriginDto;
}

export function openRequestOf(Options: RequestClass = NoFieldsDto) {
  class OpenRequestDto extends withOrigin(Options) {
    static override readonly examples: Examples = {
      'A game that repeats': { mode: 'practice', seed: 42 },
      'A random game, with more money': { mode: 'practice', bankroll: 500 },
      ...Options.examples,
      'Ranked play: Register and Authorize first': { mode: 'ranked' },
    };

    @About('Required with a token. Without one it is `practice`.')
    @IsOptional()
    @IsIn(['practice', 'ranked'])
    mode?: Mode;
  }
  return OpenRequestDto;
}

export const IsClientSeed = (): PropertyDecorator =>
  Matches(/^[ -~]{0,64}$/, { message: 'must be a string of up to 64 printable ASCII characters' });

/** The fields of every request that draws. */
export class DrawDto {
  @About('Practice only: restarts the generator.')
  @IsOptional()
  @IsSeed()
  seed?: Seed;

  @About('Ranked only: up to 64 printable ASCII characters that go into the draw.')
  @IsOptional()
  @IsClientSeed()
  clientSeed?: string;
}
