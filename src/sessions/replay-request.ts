import { IsIn, IsInt, IsOptional, Length, length, Max, Min } from 'class-validator';
import { refuseFieldsOfOtherMode } from '../core/generator';
import { InputError, invalid } from '../core/input-error';
import { parseJsonBody } from '../core/json';
import { checkLayout } from '../core/replay/claims';
import {
  type GameRecord,
  type RecordedAction,
  type Replay,
  replayRecord,
  type RevealedSecret,
} from '../core/replay/replay';
import { DEFAULT_BANKROLL } from '../core/table';
import {
  attempt,
  eachOf,
  expected,
  isAbsent,
  isObject,
  oneOf,
  type Parser,
  unknownFields,
} from '../core/values';
import { constraint, IsNested } from '../platform/validation/constraints';
import { readRequest } from '../platform/validation/read-request';
import { About, type Examples, fieldsOf, NoFieldsDto } from '../platform/validation/request-fields';
import type { Job } from '../platform/workers/job';
import { type GameDefinition, requestsOf } from './game-definition';
import { withOrigin } from './requests.dto';

const IsShortText = (what: string) => Length(1, 256, { message: `must be ${what}` });

export class RevealedSecretDto implements RevealedSecret {
  @IsShortText('the hash that was published at opening')
  serverSeedHash!: string;

  @IsShortText('the server seed that was revealed at closing')
  serverSeed!: string;
}

/** A record as it may be written. */
export function replayRequestOf(game: GameDefinition) {
  class ReplayRequestDto extends withOrigin(game.options) {
    static override readonly examples: Examples = {
      'A short game': { seed: 42, ...game.sample.options, actions: game.sample.actions },
    };

    @IsOptional()
    @IsIn([game.name])
    game?: string;

    @About('The rules that it was played by. 1 if absent.')
    @IsOptional()
    @IsInt()
    @Min(1)
    @Max(game.rulesVersion)
    rulesVersion: number = 1;

    @About('For ranked play, with its server seed.')
    @IsOptional()
    @IsNested(RevealedSecretDto)
    fairness?: RevealedSecretDto;

    @constraint('isActions', eachOf(recordedAction(game)))
    actions!: RecordedAction[];

    @About(
      'The rounds that the record claims, each with any of its fields. Money compares by value.',
    )
    @IsOptional()
    @constraint('isRounds', eachOf(claimedRound(game)), { type: 'array', items: {} })
    rounds?: unknown[];
  }
  return ReplayRequestDto;
}

const REQUESTS = new WeakMap<GameDefinition, ReturnType<typeof replayRequestOf>>();

/** Throws an `InputError` unless the record is well formed. */
export function readRecord(game: GameDefinition, written: unknown): GameRecord {
  const dto = REQUESTS.get(game) ?? replayRequestOf(game);
  REQUESTS.set(game, dto);
  const request = readRequest(dto, written);
  const { rulesVersion, seed, fairness = null, actions, rounds = null } = request;
  const names = fieldsOf(game.options ?? NoFieldsDto).map(({ name }) => name);
  const options = Object.fromEntries(
    Object.entries(request).filter(([name]) => names.includes(name)),
  );
  const record = { rulesVersion, fairness, options, actions, rounds };
  if (fairness) {
    refuseFieldsOfOtherMode('ranked', request);
    return { ...record, origin: { serverSeed: fairness.serverSeed }, bankroll: null };
  }
  const { bankroll = DEFAULT_BANKROLL } = request;
  if (seed !== undefined) return { ...record, origin: { seed }, bankroll };
  throw invalid('is required: send the opening seed, or fairness for ranked play', 'seed');
}

export function replay(game: GameDefinition, written: unknown): Replay {
  return replayRecord(game, readRecord(game, written)).answer;
}

export function replayJob(game: GameDefinition): Job<Uint8Array> {
  return { name: `replay ${game.name}`, run: (body) => replay(game, parseJsonBody(body)) };
}

function recordedAction(game: GameDefinition): Parser<RecordedAction> {
  const requests = requestsOf(game);
  const knownType = oneOf([...requests.keys()]);
  return (value) => {
    if (!isObject(value)) throw expected('an object with a type', value);
    const { type: writtenType, refused = null, ...body } = value;
    const type = attempt(knownType, writtenType);
    if (type instanceof InputError) throw type.under('type');
    const dto = requests.get(type) ?? NoFieldsDto;
    const read = () => ({ type, ...readRequest(dto, body) });
    // Any code will do: one that we do not know is a difference in the server under test.
    if (typeof refused === 'string' && length(refused, 1, 256)) return { read, refused };
    if (refused !== null)
      throw expected('an error code, such as "insufficient_funds"', refused).under('refused');
    // Most likely a slip of the record's author, who needs to hear the field's name.
    const faults = unknownFields(body, [
      'type',
      ...fieldsOf(dto).map(({ name }) => name),
      'refused',
    ]);
    if (faults.length > 0) throw new InputError(faults);
    return { read, refused };
  };
}

function claimedRound(game: GameDefinition): Parser<unknown> {
  return (value) => {
    checkLayout(game.roundOutline, value, []);
    if (Object.values(value as object).every(isAbsent)) {
      throw invalid('is empty, so it would match any round: send at least one of its fields');
    }
    return value;
  };
}
