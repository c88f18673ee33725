const BAR_WIDTH = 30;
const CLEAR_LINE = '\r\x1b[K';

/** Draws a bar on standard error if that is a terminal. Call the result after each step. */
export function progressBar(total: number): () => void {
  let done = 0;
  const draw = () => {
    if (!process.stderr.isTTY) return;
    const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '-');
    process.stderr.write(done < total ? `${CLEAR_LINE}[${bar}] ${done}/${total} runs` : CLEAR_LINE);
  };
  draw();
  return () => {
    done++;
    draw();
  };
}
