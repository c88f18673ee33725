import { parseArgs } from 'node:util';
import { audit, type AuditBatch, describeAudit } from '../admin/audit/audit';
import { printable } from '../platform/printable';
import { EXIT, type ExitStatus } from './command';
import { DATABASE_VARIABLES } from './environment';
import { CLEAR_LINE, drawProgress } from './progress';
import { withDatabase } from './with-database';
import * as games from '../games';

export const usage = `Usage: trifecta audit [--json]

Recomputes every balance and standing from the ledger and the log of actions, and names each
difference. On PostgreSQL it may run while servers play. --json prints what
POST /v1/admin/audit answers. It reads these variables:

${DATABASE_VARIABLES}

Exit status: 0 when all agrees, 1 for a difference or a failure, 2 for a wrong call.`;

export function run(args: string[]): Promise<ExitStatus> {
  const { json } = parseArgs({ args, options: { json: { type: 'boolean' } } }).values;
  return withDatabase({ mayBeNew: false }, async (database) => {
    const checked = { players: 0, 'game sessions': 0 };
    const report = await audit(database, Object.values(games), (batch) => {
      if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
      if (!json) for (const difference of batch.differences) console.log(printable(difference));
      showProgress(batch, checked[batch.of]);
      checked[batch.of] = batch.done;
    });
    console.log(json ? JSON.stringify(report) : describeAudit(report));
    return report.clean ? EXIT.success : EXIT.difference;
  });
}

/** A bar at a terminal, and in a log one line for each tenth. */
function showProgress({ of, done, total }: AuditBatch, before: number): void {
  const tenths = (part: number) => Math.floor((10 * part) / total);
  if (process.stderr.isTTY) drawProgress(done, total, of);
  else if (tenths(done) > tenths(before)) console.error(`Checked ${done}/${total} ${of}`);
}
