import type { MigrationInterface, QueryRunner } from 'typeorm';

/** A player without a name is being erased, and their ledger may go a slice at a time. */
export class EraseInSlices1798224100000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE INDEX players_being_erased ON players (id) WHERE name = '';
      CREATE OR REPLACE FUNCTION keep_ledger_entry() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
          IF TG_OP = 'DELETE'
            AND NOT EXISTS (SELECT FROM players WHERE id = OLD.player_id AND name <> '') THEN
            RETURN OLD;
          END IF;
          RAISE EXCEPTION 'The ledger is append-only.';
        END $$`);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Migrations only go forward. Restore a backup.'));
  }
}
