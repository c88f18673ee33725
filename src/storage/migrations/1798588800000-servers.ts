import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Servers1798588800000 implements MigrationInterface {
  // Each server writes its row afresh every second, so the table need not outlive a crash.
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE UNLOGGED TABLE servers (
        id uuid PRIMARY KEY,
        seen_at timestamptz NOT NULL,
        asked bigint NOT NULL,
        answered bigint NOT NULL
      )
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE servers');
  }
}
