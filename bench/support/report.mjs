import { availableParallelism, cpus } from 'node:os';

/** Three significant digits. */
export const figure = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

export function printMachine() {
  const model = cpus()[0]?.model.trim() ?? process.arch;
  console.log(`Node ${process.version} on ${model}, ${availableParallelism()} cores`);
}

/** The first column is aligned to the left, and the others to the right. */
export function printTable(heading, rows) {
  const all = [heading, ...rows];
  const widths = heading.map((_, column) => Math.max(...all.map((row) => row[column].length)));
  const pad = (cell, column) => cell[column ? 'padStart' : 'padEnd'](widths[column]);
  console.log(`\n${all.map((row) => row.map(pad).join('  ')).join('\n')}`);
}

/** A target is `{ name, value, unit, aim? }` with `atLeast` or `atMost`. A miss fails the run. */
export function printTargets(targets) {
  const rows = targets.map(({ name, value, unit, atLeast, atMost, aim }) => {
    const isMet = atLeast === undefined ? value <= atMost : value >= atLeast;
    if (!isMet) process.exitCode = 1;
    const show = (number) => (number === undefined ? '' : figure(number) + unit);
    const bound = atLeast === undefined ? `≤ ${show(atMost)}` : `≥ ${show(atLeast)}`;
    return [name, show(value), bound, show(aim), isMet ? 'met' : 'MISSED'];
  });
  printTable(['Target', 'Measured', 'Must be', 'Aim', ''], rows);
}
