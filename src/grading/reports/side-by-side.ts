import { diffArrays } from 'diff';
import { html, type Html } from './html';

/** Equal lines that are shown on each side of a difference. */
const CONTEXT = 5;

type Row = readonly [expected: string | undefined, actual: string | undefined];

export function sideBySide(expected: string, actual: string): Html {
  const rows = align(linesOf(expected), linesOf(actual));
  const isEqual = ([left, right]: Row) => left === right;
  const isNear = (index: number) =>
    rows.every(isEqual) ||
    !rows.slice(Math.max(0, index - CONTEXT), index + CONTEXT + 1).every(isEqual);
  const body = rows.map((row, index) => {
    if (!isNear(index))
      return (
        (index === 0 || isNear(index - 1)) &&
        html`<tr class="gap">
          <td>⋮</td>
          <td>⋮</td>
        </tr>`
      );
    return isEqual(row)
      ? html`<tr>
          <td>${row[0]}</td>
          <td>${row[1]}</td>
        </tr>`
      : changed(row);
  });
  return html`<table class="sides">
    <tr>
      <th>Expected</th>
      <th>Yours${actual === '' && ': nothing'}</th>
    </tr>
    ${body}
  </table>`;
}

function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

function align(expected: string[], actual: string[]): Row[] {
  const rows: Row[] = [];
  let removed: string[] = [];
  const pair = (added: string[]) => {
    for (let index = 0; index < Math.max(removed.length, added.length); index++) {
      rows.push([removed[index], added[index]]);
    }
    removed = [];
  };
  for (const part of diffArrays(expected, actual)) {
    if (part.removed) removed = part.value;
    else pair(part.added ? part.value : []);
    if (!part.added && !part.removed) rows.push(...part.value.map((line): Row => [line, line]));
  }
  pair([]);
  return rows;
}

function changed([expected, actual]: Row): Html {
  const words = (line = '') => line.match(/\s+|\S+/g) ?? [];
  const parts = diffArrays<string>(words(expected), words(actual));
  const isPair = expected !== undefined && actual !== undefined;
  const cell = (line: string | undefined, kind: string, other: 'added' | 'removed') => {
    if (line === undefined) return html`<td class="none"></td>`;
    const shown = parts
      .filter((part) => !part[other])
      .map(({ value, added, removed }) =>
        isPair && (added || removed) ? html`<mark>${withSpacesSeen(value.join(''))}</mark>` : value,
      );
    return html`<td class="${kind}">${line === '' ? html`<i>blank line</i>` : shown}</td>`;
  };
  return html`<tr>
    ${cell(expected, 'right', 'added')}${cell(actual, 'wrong', 'removed')}
  </tr>`;
}

function withSpacesSeen(text: string): string {
  return (text.trim() === '' ? text.replaceAll(' ', '·') : text).replaceAll('\t', '→\t');
}
