import type { MigrationInterface, QueryRunner } from 'typeorm';

/** A standing has no best round while its only rounds may still cost more. */
export class UndecidedBestRound1798224000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE standings ALTER best_round DROP NOT NULL');
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Migrations only go forward. Restore a backup.'));
  }
}
