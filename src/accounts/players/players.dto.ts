import { randomBytes } from 'node:crypto';
import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { IsOptional, IsString } from 'class-validator';
import { formatMoney } from '../../core/money';
import { formatId } from '../../platform/ids';
import {
  enumOf,
  EVERY_GAME,
  Field,
  MONEY,
  orNull,
  SESSION_ID,
  TIME,
} from '../../platform/routes/fields';
import { ENTRY_KINDS, type EntryKind } from '../../storage/entities/ledger-entry.entity';
import { IsName, IsPassword, IsStoredName } from '../auth/credentials';
import type { Login, Player } from '../auth/player';
import { isRefillable } from '../wallets/wallet';

export class RegisterRequestDto {
  @IsName()
  name!: string;

  @IsPassword()
  password!: string;

  @ApiPropertyOptional({ description: "The server's `REGISTRATION_CODE`, if it has one." })
  @IsOptional()
  @IsString()
  code?: string;
}

export class PasswordResetRequestDto {
  @IsStoredName()
  name!: string;

  @ApiProperty({
    description: 'From the operator. In any letter case, with or without its dashes.',
  })
  @IsString()
  code!: string;

  @ApiProperty({ description: 'The new one.' })
  @IsPassword()
  password!: string;
}

export class LoginRequestDto {
  @IsStoredName()
  name!: string;

  @IsPassword({ isGuess: true })
  password!: string;
}

export class PasswordRequestDto {
  @ApiProperty({ description: 'The password until now.' })
  @IsPassword({ isGuess: true })
  current!: string;

  @IsPassword()
  password!: string;
}

/** Examples by operation id, new on each call: a published password would open its account for everyone. */
export function credentialExamples(): Record<string, object> {
  const random = (bytes: number) => randomBytes(bytes).toString('hex');
  const player = { name: `Player ${random(3)}`, password: random(12) };
  const change = { current: player.password, password: random(12) };
  return {
    registerPlayer: { ...player, code: 'ONLY-IF-THIS-SERVER-ASKS' },
    logIn: player,
    changePassword: change,
    resetPassword: { ...player, code: 'FROM-THE-OPERATOR' },
  };
}

export class PlayerDto {
  @Field({ pattern: '^ply_', example: 'ply_0b6f3c1d2e8a4f579c1e5a7d3b9f2c40' })
  id!: string;

  @Field({ example: 'Zoë' })
  name!: string;

  @Field(MONEY, "The wallet, which all the player's ranked game sessions share.")
  balance!: string;

  @Field(MONEY, 'What has left the balance and is not decided yet.')
  atStake!: string;

  @Field({}, 'Whether a refill would be given now.')
  refillable!: boolean;

  @Field(TIME)
  createdAt!: string;
}

export class LoginDto {
  @Field({ type: PlayerDto })
  player!: PlayerDto;

  @Field({}, 'Send it as `Authorization: Bearer …`. It lasts 30 days, and is shown only now.')
  token!: string;
}

export function viewPlayer({ publicId, name, balance, atStake, createdAt }: Player): PlayerDto {
  return {
    id: formatId('ply', publicId),
    name,
    balance: formatMoney(balance),
    atStake: formatMoney(atStake),
    refillable: isRefillable({ balance, atStake }),
    createdAt: createdAt.toISOString(),
  };
}

export function viewLogin({ player, token }: Login): LoginDto {
  return { player: viewPlayer(player), token };
}

export class LedgerEntryDto {
  @Field({ pattern: '^led_', example: 'led_0b6f3c1d2e8a4f579c1e5a7d3b9f2c40_2' })
  id!: string;

  @Field(enumOf(ENTRY_KINDS))
  kind!: EntryKind;

  @Field(MONEY, 'Negative for a wager.')
  amount!: string;

  @Field(MONEY, 'After this entry.')
  balance!: string;

  @Field(orNull(SESSION_ID), '`null` for a grant.')
  sessionId!: string | null;

  @Field(orNull(enumOf([EVERY_GAME])), '`null` for a grant.')
  game!: string | null;

  @Field(TIME)
  createdAt!: string;
}
