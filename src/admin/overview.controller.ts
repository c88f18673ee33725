import { once } from 'node:events';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { Get, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { dayOf } from '../accounts/wallets/standings';
import { Clock } from '../platform/clock';
import { Cursors, pageOf, PageQuery } from '../platform/routes/paging';
import { unavailable } from '../platform/waiting';
import { AdminLogRepository } from './admin-log.repository';
import { AdminLogEntryDto, AuditDto, TodayDto } from './admin.dto';
import { AdminController, AdminOperation } from './admin.guard';
import { type AuditReport, describeAudit } from './audit/audit';
import { DailyCountsRepository } from './daily-counts.repository';
import { RosterRepository } from './roster.repository';
import { SnapshotService } from './snapshot.service';

const CURSORS = Cursors.counting('admin log', Number.MAX_SAFE_INTEGER);

/** What the operator reads of the service as a whole. */
@AdminController()
export class AdminOverviewController {
  constructor(
    private readonly roster: RosterRepository,
    private readonly counts: DailyCountsRepository,
    private readonly snapshots: SnapshotService,
    private readonly log: AdminLogRepository,
    private readonly clock: Clock,
  ) {}

  @Get('today')
  @AdminOperation({
    summary: "Count today's players, rounds and refusals",
    answer: [TodayDto, 'The counts.'],
  })
  async getToday(): Promise<TodayDto> {
    const date = dayOf(this.clock.now());
    const counts = await this.counts.on(date);
    const of = (kind: string) =>
      counts.filter((row) => row.kind === kind).map(({ name, count }) => ({ name, count }));
    return {
      date,
      players: await this.roster.counts(date),
      rounds: of('rounds'),
      refusals: of('refusals'),
    };
  }

  @Get('export')
  @AdminOperation({
    summary: 'Download a backup',
    description:
      'All data as of one moment, for `trifecta import`. It holds password hashes and unrevealed server seeds: keep it secret.',
    answer: [{ 'application/jsonl': { type: 'string' } }, 'The export, as JSON lines.'],
  })
  async exportData(@Res() reply: FastifyReply): Promise<void> {
    const { output, failure } = await this.snapshots.run(['export'], reply.raw);
    await once(output, 'readable');
    if (output.readableLength === 0)
      throw unavailable(`The export failed: ${String(await failure)}`);
    await this.log.add({ action: 'export', subject: null, detail: 'Began an export.' });

    // A failure breaks the connection, so that no client takes half a backup for a whole one.
    async function* whole() {
      yield* output;
      const cause = await failure;
      if (cause !== null) throw new Error(cause);
    }
    const name = `trifecta-${dayOf(this.clock.now())}.jsonl`;
    void reply
      .type('application/jsonl')
      .header('Content-Disposition', `attachment; filename="${name}"`)
      .send(Readable.from(whole()));
  }

  @Post('audit')
  @AdminOperation({
    summary: 'Recompute every balance and standing from the logs',
    answer: [AuditDto, 'What was checked, as of one moment, and each difference.'],
  })
  async auditData(@Res({ passthrough: true }) reply: FastifyReply): Promise<AuditDto> {
    // A long audit is silent for longer than a connection may otherwise be.
    reply.raw.setTimeout(0);
    const { output, failure } = await this.snapshots.run(['audit', '--json'], reply.raw);
    const [written, cause] = await Promise.all([text(output), failure]);
    if (written === '') throw unavailable(`The audit failed: ${String(cause)}`);
    const report = JSON.parse(written) as AuditReport;
    await this.log.add({ action: 'audit', subject: null, detail: describeAudit(report) });
    return report;
  }

  @Get('log')
  @AdminOperation({
    summary: 'List what was done here, and when',
    answer: [pageOf(AdminLogEntryDto), 'A page of entries, the newest first.'],
  })
  async listAdminLog(@Query() query: PageQuery) {
    const found = await this.log.page(CURSORS.read(query), query.limit + 1);
    return CURSORS.page(
      found,
      query,
      ({ id }) => id,
      ({ action, subject, detail, createdAt }): AdminLogEntryDto => ({
        action,
        subject,
        detail,
        createdAt: createdAt.toISOString(),
      }),
    );
  }
}
