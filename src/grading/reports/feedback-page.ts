import { shorten } from '../../platform/printable';
import type { Check, Evidence } from '../exam/assignment';
import type { CriterionMark, StudentMark } from '../scoring/mark';
import { bar, html, type Html, page } from './html';
import { sideBySide } from './side-by-side';

const LISTED_FILES = 200;

const STATUS_WORDS = {
  build_failed: 'It does not build',
  nothing_to_mark: 'Nothing to mark',
  unreadable: 'It cannot be read',
};

/** For the student: each criterion, and the evidence for each lost point. It names nobody else. */
export function feedbackPage(title: string, mark: StudentMark, unused: readonly string[]): string {
  const { name, score, maxScore, late, status, remarks, criteria, checks } = mark;
  const buildLog = status === 'build_failed' && mark.scenarios[0]?.failure?.stderr;
  const lost = criteria.filter(({ failed }) => failed.length > 0);
  const body = html`<header>
      <div>
        <p>${title}${late && ' · late'}</p>
        <h1>${name}</h1>
      </div>
      <p class="score"><b>${score}</b> of ${maxScore}</p>
    </header>
    ${
      remarks.length > 0 &&
      html`<section class="${status === 'marked' ? 'note' : 'note stop'}">
        ${status !== 'marked' && html`<h2>${STATUS_WORDS[status]}</h2>`}
        ${remarks.map((remark) => html`<p>${remark}</p>`)}
        ${buildLog && html`<pre tabindex="0">${buildLog}</pre>`}
      </section>`
    }
    <ul class="criteria">
      ${criteria.map(criterionRow)}
    </ul>
    ${lost.map((criterion) => lostPoints(criterion, checks))}
    ${
      unused.length > 0 &&
      html`<details>
        <summary>Files that played no part in the mark (${unused.length})</summary>
        <pre tabindex="0">${unused.slice(0, LISTED_FILES).map(shorten).join('\n')}</pre>
      </details>`
    }`;
  return page(`${name}: ${title}`, body);
}

function criterionRow({ name, title, score, maxScore, failed }: CriterionMark): Html {
  const label = failed.length > 0 ? html`<a href="#${name}">${title}</a>` : title;
  return html`<li class="${score < maxScore ? 'lost' : 'full'}">
    <span>${label}</span>${bar(score, maxScore)}<span class="number">${score} / ${maxScore}</span>
  </li>`;
}

function lostPoints(
  { name, title, score, maxScore }: CriterionMark,
  checks: readonly Check[],
): Html {
  const own = checks.filter(({ criterion }) => criterion === name);
  const failed = own.flatMap(({ evidence, ...check }) =>
    evidence ? [{ ...check, evidence }] : [],
  );
  return html`<section id="${name}">
    <h2>
      ${title}
      <small
        >${score} of ${maxScore}, with ${own.length - failed.length} of ${own.length} checks
        passed</small
      >
    </h2>
    ${failed.map(
      (check, index) =>
        html`<details ${index === 0 && 'open'}>
          <summary><span class="failed">Failed:</span> ${check.name}</summary>
          ${evidenceOf(check.evidence)}
        </details>`,
    )}
  </section>`;
}

function evidenceOf({ cause, input, expected, actual, errors }: Evidence): Html {
  return html`<p>${cause}</p>
    <h3>Input</h3>
    <pre tabindex="0">${input.trimEnd()}</pre>
    ${expected !== '' && sideBySide(expected, actual)}
    ${
      errors !== '' &&
      html`<h3>Standard error</h3>
        <pre tabindex="0">${errors}</pre>`
    }`;
}
