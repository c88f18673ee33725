import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASSIGNMENTS } from './assignments';
import { sumOf } from './scoring/mark';
import type { Rubric } from './scoring/rubric';
import { ASSETS } from './running/place';

/** The assignment as students get it, in Markdown, with what the rubric says. */
export function handoutOf(
  rubric: Rubric,
  criteria: readonly string[],
  games: readonly string[],
): string {
  const { assignment, points, latePenaltyPercent, due, build, run } = rubric;
  const rows = Object.entries(ASSIGNMENTS[assignment].criteria)
    .map(([name, { title }]) => ({
      title,
      worth: criteria.includes(name) ? (points[name] ?? 0) : 0,
    }))
    .filter(({ worth }) => worth > 0);
  const table = [
    '| Criterion | Points |\n| --- | ---: |',
    ...rows.map(({ title, worth }) => `| ${title} | ${worth} |`),
    `| **In all** | **${sumOf(rows.map(({ worth }) => worth))}** |`,
  ];
  const asset = (name: string) => readFileSync(join(ASSETS, `${name}.md`), 'utf8').trim();
  const parts = [
    asset(assignment),
    ...(assignment === 'api' ? games.map((game) => asset(`api-${game}`)) : []),
    ...(assignment === 'slots' && !run ? [asset('slots-classes')] : []),
    '## Handing in',
    'Send your source files, loose or in one zip. No other kind of archive is read.',
    build && `They are built with \`${build}\`.`,
    run ? `Your program is run as \`${run}\`.` : assignment !== 'slots' && asset('languages'),
    'It runs with no network, so use only what comes with your language.',
    due && `It is due at ${due}.`,
    latePenaltyPercent > 0 && `Late work loses ${latePenaltyPercent}% of its score.`,
    '## Marks',
    table.join('\n'),
  ];
  return parts.filter(Boolean).join('\n\n');
}
