import { audit, type AuditBatch, describeAudit } from '../admin/audit/audit';
import { printable } from '../platform/printable';
import { EXIT, type ExitStatus } from './exit-status';
import { CLEAR_LINE, drawProgress } from './progress';
import { withDatabase } from './with-database';
import * as games from '../games';

export function run({ json }: { json?: true }): Promise<ExitStatus> {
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
