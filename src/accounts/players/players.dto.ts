import {
  anyPassword,
  NAME_LENGTH,
  newPassword,
  PASSWORD_LENGTH,
  playerName,
} from '../auth/credentials';
import type { Player } from '../auth/player';
import { GAME_NAMES, type GameName } from '../../core/game';
import { formatMoney } from '../../core/money';
import { oneOf, optional } from '../../core/parsers';
import { type Mode, MODES } from '../../core/table';
import { ENTRY_KINDS, type EntryKind } from '../../storage/entities/ledger-entry.entity';
import { described, enumOf, Field, MONEY, orNull, TIME } from '../../platform/routes/fields';
import type { Examples } from '../../platform/routes/traits';
import { Parsed } from '../../platform/routes/parsed';
import { PageQuery } from '../../platform/routes/paging';
import { formatId } from '../../platform/ids';
import { SESSION_STATUSES, type SessionStatus } from '../../sessions/game-session';
import { SESSION_ID } from '../../sessions/session.dto';
import type { Credentials, Login } from './accounts';

const EXAMPLE = { name: 'Zoë', password: 'three bells in a row' };

const NAME = {
  ...NAME_LENGTH,
  description: 'In any script. Letter case and Unicode form do not matter.',
};
const NEW_PASSWORD = { ...PASSWORD_LENGTH, format: 'password' };

export class RegisterRequestDto implements Credentials {
  static readonly examples: Examples = { player: { summary: 'A new player', value: EXAMPLE } };

  @Parsed(playerName, NAME)
  name!: string;

  @Parsed(newPassword, NEW_PASSWORD)
  password!: string;
}

export class LoginRequestDto implements Credentials {
  static readonly examples: Examples = {
    player: { summary: 'The player of the Register example', value: EXAMPLE },
  };

  @Parsed(playerName, NAME)
  name!: string;

  @Parsed(anyPassword, { format: 'password' })
  password!: string;
}

export class PasswordRequestDto {
  static readonly examples: Examples = {
    change: {
      summary: 'For the player of the Register example',
      value: { current: EXAMPLE.password, password: 'four horses abreast' },
    },
  };

  @Parsed(anyPassword, { format: 'password', description: 'The password until now.' })
  current!: string;

  @Parsed(newPassword, NEW_PASSWORD)
  password!: string;
}

export class PlayerDto {
  @Field({ pattern: '^ply_', example: 'ply_0b6f3c1d2e8a4f579c1e5a7d3b9f2c40' })
  id!: string;

  @Field({ example: EXAMPLE.name })
  name!: string;

  @Field(MONEY, "The wallet, which all the player's ranked game sessions share.")
  balance!: string;

  @Field(TIME)
  createdAt!: string;
}

export class LoginDto {
  @Field({ type: PlayerDto })
  player!: PlayerDto;

  @Field({}, 'Send it as `Authorization: Bearer …`. It lasts 30 days, and is shown only now.')
  token!: string;
}

export function viewPlayer({ publicId, name, balance, createdAt }: Player): PlayerDto {
  return {
    id: formatId('ply', publicId),
    name,
    balance: formatMoney(balance),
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

  @Field(orNull({ ...SESSION_ID, type: String }), '`null` for a grant.')
  sessionId!: string | null;

  @Field(TIME)
  createdAt!: string;
}

export class SessionsQuery extends PageQuery {
  @Parsed(optional(oneOf(GAME_NAMES)), described(enumOf(GAME_NAMES), 'Only of this game.'))
  game?: GameName;

  @Parsed(optional(oneOf(SESSION_STATUSES)), described(enumOf(SESSION_STATUSES), 'Only these.'))
  status?: SessionStatus;
}

export class SessionSummaryDto {
  @Field(SESSION_ID)
  id!: string;

  @Field(enumOf(GAME_NAMES))
  game!: GameName;

  @Field(enumOf(MODES))
  mode!: Mode;

  @Field(enumOf(SESSION_STATUSES))
  status!: SessionStatus;

  @Field(MONEY)
  net!: string;

  @Field(TIME)
  createdAt!: string;

  @Field(TIME)
  updatedAt!: string;
}
