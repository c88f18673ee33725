import { Controller, Get, Header } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Metrics } from '../platform/metrics';
import { enumOf, Field } from '../platform/routes/fields';
import { Operation } from '../platform/routes/operation';
import { Database } from '../storage/database';

const READY_LIMIT_MS = 2000;

class HealthDto {
  @Field(enumOf(['ok']))
  status!: 'ok';
}

@ApiTags('Operations')
@Controller()
export class OperationsController {
  constructor(
    private readonly database: Database,
    private readonly metrics: Metrics,
  ) {}

  @Get('health/live')
  @Operation({
    summary: 'Check that the process runs',
    answer: [HealthDto, 'It runs, whatever the state of the database.'],
  })
  checkLiveness(): HealthDto {
    return { status: 'ok' };
  }

  @Get('health/ready')
  @Operation({
    summary: 'Check that the database takes writes',
    answer: [HealthDto, 'The service can play.'],
  })
  async checkReadiness(): Promise<HealthDto> {
    await this.database.checkWritable(READY_LIMIT_MS);
    return { status: 'ok' };
  }

  @Get('metrics')
  @Header('Content-Type', 'text/plain; version=0.0.4; charset=utf-8')
  @Operation({
    summary: "Read this server's metrics",
    answer: [{ 'text/plain': { type: 'string' } }, "Prometheus's text format."],
  })
  getMetrics(): Promise<string> {
    return this.metrics.registry.metrics();
  }
}
