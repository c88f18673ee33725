import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { printable } from '../../platform/printable';
import type { StudentMark } from '../scoring/mark';
import { UsageError } from '../../platform/usage-error';
import type { Gradebook } from '../submissions/gradebook';
import { classPage, type ClassReport } from './class-page';
import { feedbackPage } from './feedback-page';
import { marksCsv } from './formats';
import { GENERATOR } from './html';

const MAX_NAME_LENGTH = 60;

/** What `--out` holds. Each student's page is written as soon as it is known, and then forgotten. */
export class OutFolder {
  private readonly pages: string[] = [];

  constructor(
    private readonly path: string,
    private readonly title: string,
    students: readonly { id: string }[],
  ) {
    try {
      mkdirSync(join(path, 'feedback'), { recursive: true });
    } catch (error) {
      throw new UsageError(
        `--out must be a folder that can be written: ${(error as Error).message}`,
      );
    }
    // Some file systems do not tell capitals from small letters.
    const taken = new Set<string>();
    for (const { id } of students) {
      const letters = Array.from(id.replace(/[^\p{L}\p{M}\d _.,@'-]|^\./gu, '_'));
      const stem = letters.slice(0, MAX_NAME_LENGTH).join('');
      let name = `${stem}.html`;
      for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}.html`;
      taken.add(name.toLowerCase());
      this.pages.push(name);
    }
  }

  writeFeedback(index: number, mark: StudentMark, unused: readonly string[]): void {
    this.write(`feedback/${String(this.pages[index])}`, feedbackPage(this.title, mark, unused));
  }

  writeSummaries(report: ClassReport, gradebook: Gradebook | null): void {
    const links = this.pages.map((name) => `feedback/${encodeURIComponent(name)}`);
    this.write('marks.csv', marksCsv(report.marks, { bom: true }));
    this.write('index.html', classPage(this.title, report, links));
    if (gradebook) {
      const fillings = report.marks.map((mark) => {
        return [
          mark.submission,
          { share: mark.score / mark.maxScore, comment: commentOn(mark) },
        ] as const;
      });
      this.write('gradebook.csv', gradebook.filled(new Map(fillings)));
    }
    this.removeOldPages();
  }

  private write(name: string, text: string): void {
    writeFileSync(join(this.path, name), text);
  }

  /** An earlier run's page for someone who is not in this download would pass for a current one. */
  private removeOldPages(): void {
    const current = new Set(this.pages.map((name) => name.toLowerCase()));
    for (const name of readdirSync(join(this.path, 'feedback'))) {
      const path = join(this.path, 'feedback', name);
      const isOld = name.endsWith('.html') && !current.has(name.toLowerCase());
      if (isOld && readFileSync(path, 'utf8').includes(GENERATOR)) rmSync(path);
    }
  }
}

/** The student reads it, so it has none of the remarks that name others. Moodle shows it as HTML. */
function commentOn({ score, maxScore, late, status, criteria, scenarios }: StudentMark): string {
  const lost = criteria.filter((criterion) => criterion.score < criterion.maxScore);
  const reasons =
    status === 'marked'
      ? lost.map((criterion) => `${criterion.title}: ${criterion.score} of ${criterion.maxScore}.`)
      : [String(scenarios[0]?.failure?.message)];
  const comment = [`Score: ${score} of ${maxScore}${late ? ', late' : ''}.`, ...reasons].join(' ');
  return printable(comment).replaceAll('<', '‹').replaceAll('>', '›');
}
