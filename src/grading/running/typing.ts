import type { ChildProgram } from './run-program';

const PROMPT = /[:?>]\s{0,2}$/;
/** After output that is not a prompt, this much silence means that the program is waiting for input. */
const QUIET_MS = 300;

/**
 * Gives a line only once the program has asked for it, as someone at a keyboard does, so that one
 * reader cannot swallow another's line. A program that stays silent gets all remaining lines.
 */
export function typeAt(program: ChildProgram, input: string, silenceMs: number): void {
  const lines = [...(input.match(/[^\n]*\n|[^\n]+/g) ?? [])];
  let timer: NodeJS.Timeout | undefined;
  let [heard, answered] = [0, 0];
  const after = (ms: number, act: () => void) => {
    clearTimeout(timer);
    timer = setTimeout(act, ms).unref();
  };
  const typeAll = () => program.endInput(lines.splice(0).join(''));
  const typeOne = () => {
    answered = heard;
    if (lines.length <= 1) typeAll();
    else program.write(lines.shift() ?? '');
    after(silenceMs, typeAll);
  };
  program.onOutput = (output) => {
    heard = output.length;
    const fresh = output.slice(Math.max(answered, heard - 80));
    if (fresh.trim() !== '') after(PROMPT.test(fresh) ? 0 : QUIET_MS, typeOne);
  };
  after(silenceMs, typeAll);
}
