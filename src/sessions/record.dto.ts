import type { Type } from '@nestjs/common';
import { ApiSchema, IntersectionType, OmitType, PartialType } from '@nestjs/swagger';
import { CLOSE_REASONS, type Game } from '../core/game';
import type { Scalar } from '../core/outline';
import type { Replay } from '../core/replay/replay';
import type { Verdict } from '../core/replay/verdict';
import {
  enumOf,
  Field,
  INTEGER,
  ListOf,
  MONEY,
  orNull,
  SEED,
  SEED_INPUT,
} from '../platform/routes/fields';
import type { BodyDto, Examples } from '../platform/routes/traits';
import { FairnessDto, type OpenRequestDto } from './session.dto';

const SCALAR = orNull({ oneOf: [{ type: 'string' }, { type: 'number' }, { type: 'boolean' }] });

class VerdictDto implements Verdict {
  @Field({})
  matches!: boolean;

  @Field(orNull({ type: String }), 'A JSON pointer to the first difference in the record.')
  pointer!: string | null;

  @Field(SCALAR, 'What the rules give there.')
  expected!: Scalar | null;

  @Field(SCALAR, 'What the record claims.')
  actual!: Scalar | null;
}

/** What a game says of itself for its records' schemas. */
export interface RecordParts {
  readonly open: BodyDto;
  readonly actions: readonly Type<object>[];
  readonly round: Type<object>;
  readonly replayExamples: Examples;
}

/** The contract's schemas for one game's records. Only the replay itself parses them. */
export function recordDtos(game: Game, title: string, parts: RecordParts) {
  @ApiSchema({ name: `${title}Action`, description: "A request's body, plus its `type`." })
  class ActionDto extends PartialType(IntersectionType(...parts.actions) as Type<object>) {
    @Field(enumOf([...Object.keys(game.actionFields), 'close']))
    type!: string;

    @Field(orNull({ type: String, required: false }), 'Claims that it was refused with this code.')
    refused?: string;
  }

  const opening = parts.open as Type<OpenRequestDto>;

  @ApiSchema({ name: `${title}Record` })
  class RecordDto extends OmitType(opening, ['mode', 'seed', 'bankroll']) {
    @Field(enumOf([game.name]))
    game!: string;

    @Field(INTEGER)
    rulesVersion!: number;

    @Field(orNull(SEED), '`null` in ranked play.')
    seed!: string | null;

    @Field(orNull({ type: FairnessDto }), '`null` in practice.')
    fairness!: FairnessDto | null;

    @Field(orNull(MONEY), '`null` in ranked play.')
    bankroll!: string | null;

    @ListOf(ActionDto, 'Every accepted action, but for bets that were withdrawn.')
    actions!: ActionDto[];

    @ListOf(parts.round)
    rounds!: object[];
  }

  @ApiSchema({
    name: `${title}ReplayRequest`,
    description: 'A record, exported or written by hand.',
  })
  class ReplayRequestDto extends OmitType(opening, ['mode', 'seed']) {
    static readonly examples = parts.replayExamples;

    @Field(orNull({ ...enumOf([game.name]), required: false }))
    game?: string;

    @Field(orNull({ ...INTEGER, required: false }))
    rulesVersion?: number;

    @Field(orNull({ ...SEED_INPUT, required: false }), 'The opening seed. Send this or `fairness`.')
    seed?: string;

    @Field(orNull({ type: FairnessDto, required: false }), 'For ranked play, with its server seed.')
    fairness?: FairnessDto;

    @ListOf(ActionDto)
    actions!: ActionDto[];

    @Field(
      orNull({
        type: 'array',
        items: { type: 'object', additionalProperties: true },
        required: false,
      }),
      'The rounds that the record claims, each with any of its fields. Money compares by value.',
    )
    rounds?: object[];
  }

  @ApiSchema({ name: `${title}Replay` })
  class ReplayDto implements Replay {
    @ListOf(parts.round, 'The rounds that the rules give.')
    rounds!: Replay['rounds'];

    @Field(orNull(MONEY), '`null` in ranked play, whose wallet was shared.')
    balance!: string | null;

    @Field(MONEY)
    net!: string;

    @Field(orNull(enumOf(CLOSE_REASONS)))
    closeReason!: Replay['closeReason'];

    @Field(INTEGER, 'How many rounds used an `outcome`.')
    dictated!: number;

    @Field({ type: VerdictDto })
    verdict!: VerdictDto;
  }

  return {
    record: RecordDto as Type<object>,
    request: ReplayRequestDto as BodyDto,
    replay: ReplayDto as Type<object>,
  };
}
