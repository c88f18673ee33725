import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Contests1798224200000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`
      CREATE TABLE contests (
        id uuid PRIMARY KEY,
        code text NOT NULL CONSTRAINT contests_code UNIQUE,
        organiser_id bigint CONSTRAINT contests_organiser REFERENCES players ON DELETE SET NULL,
        name text NOT NULL,
        game text NOT NULL,
        rules_version smallint NOT NULL,
        terms json NOT NULL,
        server_seed text,
        client_seeds json NOT NULL,
        joinable boolean NOT NULL,
        last_number integer NOT NULL,
        closed_step integer NOT NULL,
        is_closed boolean NOT NULL,
        is_erased boolean NOT NULL,
        step integer NOT NULL,
        status text NOT NULL,
        version integer NOT NULL,
        ends_at timestamptz,
        advance_at timestamptz,
        due_at timestamptz,
        stepped_at timestamptz NOT NULL,
        created_at timestamptz NOT NULL
      );
      CREATE INDEX contests_by_organiser ON contests (organiser_id);
      CREATE INDEX contests_by_due_time ON contests (due_at) WHERE due_at IS NOT NULL;

      CREATE TABLE contest_entries (
        contest_id uuid NOT NULL
          CONSTRAINT contest_entries_contest REFERENCES contests ON DELETE CASCADE,
        number integer NOT NULL,
        session_id uuid CONSTRAINT contest_entries_one_session UNIQUE
          CONSTRAINT contest_entries_session REFERENCES game_sessions ON DELETE SET NULL,
        player_id bigint CONSTRAINT contest_entries_player REFERENCES players ON DELETE SET NULL,
        name text,
        name_key text,
        step integer NOT NULL,
        is_open boolean NOT NULL,
        is_ready boolean NOT NULL,
        net bigint NOT NULL,
        rounds integer NOT NULL,
        expected_loss double precision NOT NULL,
        PRIMARY KEY (contest_id, number),
        CONSTRAINT contest_entries_name UNIQUE (contest_id, name_key),
        CONSTRAINT contest_entries_one_each UNIQUE (player_id, contest_id)
      ) WITH (fillfactor = 70);
    `);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE contest_entries, contests');
  }
}
