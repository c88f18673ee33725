import { parseArgs } from 'node:util';
import { audit, type AuditBatch } from '../admin/audit/audit';
import * as games from '../games';
import { EXIT, type ExitStatus } from './command';
import { DATABASE_VARIABLES } from './environment';
import { count, printable } from '../platform/printable';
import { CLEAR_LINE, drawProgress } from './progress';
import { withDatabase } from './with-database';

export const usage = `Usage: trifecta audit

Recomputes every balance and standing from the ledger and the log of actions, and names each
difference. On PostgreSQL it may run while servers play. It reads these variables:

${DATABASE_VARIABLES}

Exit status: 0 when all agrees, 1 for a difference or a failure, 2 for a wrong call.`;

export function run(args: string[]): Promise<ExitStatus> {
  parseArgs({ args });
  return withDatabase({ mayBeNew: false }, async (database) => {
    const checked = { players: 0, 'game sessions': 0 };
    let differences = 0;
    for await (const batch of audit(database, Object.values(games))) {
      if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
      for (const difference of batch.differences) console.log(printable(difference));
      showProgress(batch, checked[batch.of]);
      checked[batch.of] = batch.done;
      differences += batch.differences.length;
    }
    const scope = `${count(checked.players, 'player')} and ${count(checked['game sessions'], 'game session')}`;
    console.log(
      differences === 0
        ? `Clean: ${scope} agree with the logs.`
        : `Found ${count(differences, 'difference')} among ${scope}.`,
    );
    return differences === 0 ? EXIT.success : EXIT.difference;
  });
}

/** A bar at a terminal, and in a log one line for each tenth. */
function showProgress({ of, done, total }: AuditBatch, before: number): void {
  const tenths = (part: number) => Math.floor((10 * part) / total);
  if (process.stderr.isTTY) drawProgress(done, total, of);
  else if (tenths(done) > tenths(before)) console.error(`Checked ${done}/${total} ${of}`);
}
