import { type ApiResponseOptions, getSchemaPath } from '@nestjs/swagger';
import { invalid } from '../../core/input-error';
import type { RefusalCode } from '../../core/refusal';
import { problem, PROBLEM_JSON, problemOf, STATUSES, TITLES } from '../http/problem';
import { ProblemDto } from './problem.dto';

const RETRY_AFTER = {
  'Retry-After': { description: 'Seconds to wait.', schema: { type: 'integer' } },
};

/** One response for each status among the codes. */
export function refusalResponses(codes: readonly RefusalCode[]): ApiResponseOptions[] {
  const statuses = [...new Set(codes.map((code) => STATUSES[code]))];
  return statuses.map((status) => {
    const own = [...new Set(codes)].filter((code) => STATUSES[code] === status);
    const examples = own.map((code) => [code, { $ref: `#/components/examples/${code}` }] as const);
    return {
      status,
      description: own.map((code) => `\`${code}\`: ${TITLES[code]}.`).join('\n\n'),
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

export function refusalExample(code: RefusalCode): { summary: string; value: object } {
  const value =
    code === 'invalid_request'
      ? problemOf(invalid('is not a known field', 'sead'))
      : problem(code, `${TITLES[code]}.`);
  return { summary: TITLES[code], value };
}
