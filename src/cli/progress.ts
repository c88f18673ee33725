const BAR_WIDTH = 30;
export const CLEAR_LINE = '\r\x1b[K';

/** Draws a bar on standard error if that is a terminal, and clears it once all is done. */
export function drawProgress(done: number, total: number, what: string): void {
  if (!process.stderr.isTTY) return;
  const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '-');
  process.stderr.write(
    done < total ? `${CLEAR_LINE}[${bar}] ${done}/${total} ${what}` : CLEAR_LINE,
  );
}
