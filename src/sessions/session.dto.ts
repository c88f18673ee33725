import {
  ACTION_TYPES,
  type ActionType,
  CLOSE_REASONS,
  type CloseReason,
  DRAW_FIELDS,
  type GameName,
  type RoundView,
  RULES_VERSION,
} from '../core/game';
import { type Cents, formatMoney } from '../core/money';
import { oneOf, optional } from '../core/parsers';
import { type Seed, seed } from '../core/seed';
import {
  bankroll,
  DEFAULT_BANKROLL,
  MAX_BANKROLL,
  MAX_ROUNDS,
  type Mode,
  MODES,
} from '../core/table';
import {
  described,
  enumOf,
  Field,
  INTEGER,
  MONEY,
  MONEY_INPUT,
  MONEY_SPELLINGS,
  orNull,
  SEED,
  SEED_INPUT,
  SEED_SPELLINGS,
  TIME,
} from '../platform/routes/fields';
import type { Examples } from '../platform/routes/traits';
import { Parsed } from '../platform/routes/parsed';
import {
  type Fairness,
  SESSION_STATUSES,
  type SessionStatus,
  type SessionView,
} from './game-session';
import type { OpenRequest } from './opener';

export const SESSION_ID = { pattern: '^ses_', example: 'ses_5f0c1b7e9a3d4c62b8e47d1a20c9f635' };
const HEX_DIGEST = { type: String, pattern: '^[0-9a-f]{64}$' };

export class OpenRequestDto implements OpenRequest {
  static readonly examples: Examples = {
    seeded: { summary: 'A game that repeats', value: { mode: 'practice', seed: 42 } },
    random: {
      summary: 'A random game, with more money',
      value: { mode: 'practice', bankroll: 500 },
    },
  };

  @Parsed(
    optional(oneOf(MODES)),
    described(enumOf(MODES), 'Required with a token. Without one it is `practice`.'),
  )
  mode?: Mode;

  @Parsed(
    optional(seed),
    described(SEED_INPUT, `Practice only; random if absent. ${SEED_SPELLINGS}`),
  )
  seed?: Seed;

  @Parsed(
    optional(bankroll),
    described(
      MONEY_INPUT,
      `Practice only; ${formatMoney(DEFAULT_BANKROLL)} if absent, and at most ${formatMoney(MAX_BANKROLL)}. ${MONEY_SPELLINGS}`,
    ),
  )
  bankroll?: Cents;
}

/** The fields of every request that draws a round. */
export abstract class DrawDto {
  @Parsed(
    DRAW_FIELDS.seed,
    described(SEED_INPUT, `Practice only: restarts the generator. ${SEED_SPELLINGS}`),
  )
  seed?: Seed;

  @Parsed(DRAW_FIELDS.clientSeed, {
    type: String,
    pattern: '^[ -~]{0,64}$',
    description: 'Ranked only: up to 64 printable ASCII characters that go into the draw.',
  })
  clientSeed?: string;
}

export class FairnessDto implements Fairness {
  @Field(HEX_DIGEST, 'The SHA-256 of `serverSeed`, published at opening.')
  serverSeedHash!: string;

  @Field(orNull(HEX_DIGEST), '`null` until the game session is closed.')
  serverSeed!: string | null;
}

export abstract class SessionDto implements SessionView {
  @Field(SESSION_ID, 'Without an owner, whoever knows it can play.')
  id!: string;

  abstract game: GameName;

  @Field(enumOf(MODES))
  mode!: Mode;

  @Field({ ...INTEGER, example: 1 })
  rulesVersion!: number;

  @Field(enumOf(SESSION_STATUSES))
  status!: SessionStatus;

  @Field(orNull(enumOf(CLOSE_REASONS)), '`null` while it is open.')
  closeReason!: CloseReason | null;

  @Field(INTEGER, 'How many actions have been accepted.')
  version!: number;

  @Field(orNull(SEED), 'The opening seed. `null` in ranked play.')
  seed!: Seed | null;

  @Field(orNull({ type: FairnessDto }), '`null` in practice.')
  fairness!: FairnessDto | null;

  @Field(MONEY, "The bankroll, or in ranked play the player's wallet.")
  balance!: string;

  @Field(MONEY, 'Payouts minus wagers.')
  net!: string;

  @Field({ ...enumOf(ACTION_TYPES), isArray: true }, 'What is legal and affordable now.')
  actions!: readonly ActionType[];

  @Field(TIME)
  createdAt!: string;

  @Field(TIME, 'The time of the last action.')
  updatedAt!: string;
}

export abstract class RoundDto implements RoundView {
  @Field({ ...INTEGER, minimum: 1 })
  number!: number;

  @Field(MONEY)
  wager!: string;

  @Field(MONEY, 'Gross: it includes the stake.')
  payout!: string;

  @Field(MONEY)
  net!: string;
}

export const SHARED_RULES = {
  rulesVersion: RULES_VERSION,
  maxRounds: MAX_ROUNDS,
  defaultBankroll: formatMoney(DEFAULT_BANKROLL),
  maxBankroll: formatMoney(MAX_BANKROLL),
};

export abstract class RulesDto {
  @Field({ ...INTEGER, example: 1 })
  rulesVersion!: number;

  @Field(INTEGER, 'A game session closes after this many rounds.')
  maxRounds!: number;

  @Field(MONEY)
  defaultBankroll!: string;

  @Field(MONEY)
  maxBankroll!: string;
}
