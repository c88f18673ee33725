import { type ApiResponseOptions, getSchemaPath } from '@nestjs/swagger';
import { invalid } from '../../core/input-error';
import { kindOf, Refusal, type RefusalKind, type RefusalReason } from '../../core/refusal';
import { PROBLEM_JSON, problemOf } from '../http/problem';
import { ProblemDto } from './problem.dto';

const RETRY_AFTER = {
  'Retry-After': { description: 'Seconds to wait.', schema: { type: 'integer' } },
};

/** Every kind that some route has declared, by its code. */
export const DECLARED_REFUSALS = new Map<string, RefusalKind>();

/** One response for each status among the reasons. */
export function refusalResponses(reasons: readonly RefusalReason[]): ApiResponseOptions[] {
  const kinds = [...new Set(reasons)].map(kindOf);
  for (const kind of kinds) DECLARED_REFUSALS.set(kind.code, kind);
  return [...new Set(kinds.map(({ status }) => status))].map((status) => {
    const own = kinds.filter((kind) => kind.status === status);
    const examples = own.map(
      ({ code }) => [code, { $ref: `#/components/examples/${code}` }] as const,
    );
    return {
      status,
      description: own.map(({ code, title }) => `\`${code}\`: ${title}.`).join('\n\n'),
      ...((status === 429 || status === 503) && { headers: RETRY_AFTER }),
      content: {
        [PROBLEM_JSON]: {
          schema: { $ref: getSchemaPath(ProblemDto) },
          examples: Object.fromEntries(examples),
        },
      },
    };
  });
}

export function refusalExample(kind: RefusalKind): { summary: string; value: object } {
  const isInput = kind.code === 'invalid_request';
  const refusal = isInput
    ? invalid('is not a known field', 'sead')
    : new Refusal(kind, `${kind.title}.`);
  return { summary: kind.title, value: problemOf(refusal) };
}
