import type { Check, Evidence } from '../../checks/checklist';
import { asInput } from '../../checks/scenario';
import { endingOf, excerpt } from '../../running/errors';
import { type Call, type Jvm, RETURNED } from '../../running/jvm';
import { RuleResults } from './rule-results';

export interface CallResult {
  readonly printed: string;
  readonly returned: string;
}

export interface MethodProbe {
  readonly calls: readonly Call[];
  readonly typed?: readonly string[];
  /** Returns the expected and actual values. Formatting faults go into `results` instead. */
  compare(
    answers: readonly CallResult[],
    results: RuleResults,
  ): [expected: string[], actual: string[]];
}

export interface MethodCheck extends Check {
  readonly probes: readonly MethodProbe[];
  /** The dialogue's criterion in which a wrong answer here would show too. */
  readonly overlaps?: string;
}

/** The evidence of the first probe that fails, or `null`. */
export async function tryProbes(
  jvm: Jvm | null,
  { probes, overlaps }: MethodCheck,
  onRulings: (results: RuleResults, evidence: Evidence) => void,
): Promise<Evidence | null> {
  for (const probe of probes) {
    const { calls, typed = [] } = probe;
    const lines = typed.length > 0 ? ['', 'With these lines typed:', ...typed] : [];
    const input = [...calls.map(asJava), ...lines].join('\n');
    const blank = { summary: '', input, expected: '', actual: '', errors: '' };
    if (!jvm)
      return { ...blank, summary: 'This asks for a Java class, and the submission has none.' };

    const run = await jvm.call(calls, asInput(typed));
    const missing = /^Missing: (.*)/m.exec(run.errors)?.[1];
    if (missing) return { ...blank, summary: `The submission lacks ${excerpt(missing)}.` };
    if (run.mishap) return { ...blank, ...endingOf(run), overlaps };

    const results = new RuleResults();
    const [expected = '', actual = ''] = probe
      .compare(answersIn(run.output, calls.length), results)
      .map((side) => excerpt(side.join('\n')));
    onRulings(results, blank);
    if (expected === actual) continue;
    return {
      ...blank,
      summary: 'Called by itself, it gives something else.',
      expected,
      actual,
      overlaps,
    };
  }
  return null;
}

/** A call that ends with System.exit has output but no return value. Later calls have neither. */
function answersIn(output: string, calls: number): CallResult[] {
  const parts = output.split(RETURNED, 2 * calls);
  return Array.from({ length: Math.ceil(parts.length / 2) }, (_, index) => ({
    printed: parts[2 * index] ?? '',
    returned: parts[2 * index + 1] ?? '',
  }));
}

function asJava([type, member, ...args]: Call): string {
  const variable = (name: string) => name.replace(/^Slots?/, '').toLowerCase();
  const values = args.map((arg) => {
    const [kind = '', value = ''] = arg.split(':');
    const written = {
      Random: `new Random(${value})`,
      String: JSON.stringify(value),
      double: value,
    };
    return written[kind as keyof typeof written] || variable(kind);
  });
  if (member === 'main') return `${type}.main(new String[0]);`;
  const callee = member === 'new' ? ` = new ${type}` : `.${member}`;
  return `${variable(type)}${callee}(${values.join(', ')});`;
}
