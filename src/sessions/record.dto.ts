import type { Type } from '@nestjs/common';
import { ApiSchema, IntersectionType, PartialType } from '@nestjs/swagger';
import { CLOSE_REASONS, type CloseReason } from '../core/game';
import type { Scalar } from '../core/outline';
import {
  describeRequest,
  enumOf,
  Field,
  INTEGER,
  ListOf,
  MONEY,
  orNull,
  SEED,
} from '../platform/routes/fields';
import { About, NoFieldsDto, type RequestClass } from '../platform/validation/request-fields';
import { type GameDefinition, requestsOf } from './game-definition';
import { replayRequestOf, RevealedSecretDto } from './replay-request';

const SCALAR = orNull({ oneOf: [{ type: 'string' }, { type: 'number' }, { type: 'boolean' }] });

class VerdictDto {
  @Field({})
  matches!: boolean;

  @Field(orNull({ type: String }), 'A JSON pointer to the first difference in the record.')
  pointer!: string | null;

  @Field(SCALAR, 'What the rules give there.')
  expected!: Scalar | null;

  @Field(SCALAR, 'What the record claims.')
  actual!: Scalar | null;
}

/** The contract's schemas for one game's records. */
export function recordDtos(game: GameDefinition, title: string, round: Type<object>) {
  const requests = [...requestsOf(game).values()].map((dto) => describeRequest(dto));

  @ApiSchema({ name: `${title}Action`, description: "A request's body, plus its `type`." })
  class ActionDto extends PartialType(IntersectionType(...requests) as Type<object>) {
    @Field(enumOf([...requestsOf(game).keys()]))
    type!: string;

    @Field(orNull({ type: String, required: false }), 'Claims that it was refused with this code.')
    refused?: string;
  }

  @ApiSchema({ name: `${title}Record` })
  class RecordDto extends describeRequest<RequestClass>(game.options ?? NoFieldsDto) {
    @Field(enumOf([game.name]))
    game!: string;

    @Field(INTEGER)
    rulesVersion!: number;

    @Field(orNull(SEED), '`null` in ranked play.')
    seed!: string | null;

    @Field(orNull({ type: describeRequest(RevealedSecretDto) }), '`null` in practice.')
    fairness!: RevealedSecretDto | null;

    @Field(orNull(MONEY), '`null` in ranked play.')
    bankroll!: string | null;

    @ListOf(ActionDto, 'Every accepted action, but for those that were undone.')
    actions!: ActionDto[];

    @ListOf(round)
    rounds!: object[];
  }

  const request = replayRequestOf(game);
  ApiSchema({
    name: `${title}ReplayRequest`,
    description: 'A record, exported or written by hand.',
  })(request);
  About('What was sent, in order.', { type: [ActionDto] })(request.prototype, 'actions');

  @ApiSchema({ name: `${title}Replay` })
  class ReplayDto {
    @ListOf(round, 'The rounds that the rules give.')
    rounds!: object[];

    @Field(orNull(MONEY), '`null` in ranked play, whose wallet was shared.')
    balance!: string | null;

    @Field(MONEY)
    net!: string;

    @Field(orNull(enumOf(CLOSE_REASONS)))
    closeReason!: CloseReason | null;

    @Field(INTEGER, 'How many rounds used an `outcome`.')
    dictated!: number;

    @Field({ type: VerdictDto })
    verdict!: VerdictDto;
  }

  return { record: RecordDto as Type<object>, request, replay: ReplayDto as Type<object> };
}
