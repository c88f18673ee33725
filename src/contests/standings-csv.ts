import { spreadsheetCsv } from '../platform/csv';
import type { ContestStandingDto } from './contest.dto';

const COLUMNS = ['rank', 'number', 'name', 'net', 'rounds', 'expectedLoss'];

export function standingsCsv(lines: readonly ContestStandingDto[], withAccounts: boolean): string {
  const rows = lines.map(({ rank, number, name, net, rounds, expectedLoss, account }) => [
    ...[rank, number, name ?? '', { amount: net }, rounds],
    expectedLoss === null ? '' : { amount: expectedLoss.toFixed(2) },
    ...(withAccounts ? [account ?? ''] : []),
  ]);
  return spreadsheetCsv([withAccounts ? [...COLUMNS, 'account'] : COLUMNS, ...rows], { bom: true });
}

/** Names the file after its contest. curl reads only `filename`, which must be ASCII. */
export function standingsDisposition(contestName: string): string {
  const whole = [...(contestName.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []), 'standings.csv'].join('-');
  const plain = whole
    .normalize('NFD')
    .replace(/[^\w.-]/g, '')
    .replace(/^-+/, '');
  return `attachment; filename="${plain}"; filename*=UTF-8''${encodeURIComponent(whole)}`;
}
