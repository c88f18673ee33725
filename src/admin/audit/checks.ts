import { COUNTED_ROUNDS_A_DAY } from '../../accounts/wallets/standings';
import { GRANT } from '../../accounts/wallets/wallet';
import type { Game } from '../../core/game';

/**
 * Each check is one statement. It takes a batch of
 * ids in $1, and gives figures as they are stored and as the logs have them. It shares no SQL and
 * no arithmetic with the path of an action.
 */
export interface Figure {
  readonly subject: string;
  readonly figure: string;
  readonly isMoney: boolean;
  readonly stored: number | null;
  readonly logged: number | null;
}

const differences = (subject: string, from: string, ...figures: string[]) => `
  SELECT ${subject} AS subject, f.figure, f."isMoney", f.stored::bigint, f.logged::bigint
  FROM ${from}, LATERAL (VALUES ${figures.join(', ')}) AS f (figure, "isMoney", stored, logged)
  WHERE f.stored IS DISTINCT FROM f.logged`;

const money = (name: string, stored: string, logged: string) =>
  `(${name}, true, ${stored}, ${logged})`;
const count = (name: string, stored: string, logged: string) =>
  `(${name}, false, ${stored}, ${logged})`;

const hex = (uuid: string) => `replace(${uuid}::text, '-', '')`;
const PLAYER = `format('player %s (ply_%s)', to_json(p.name), ${hex('p.public_id')})`;
/** A player without a name is being erased, and has lost part of their logs already. */
const PLAYERS = `(SELECT * FROM players WHERE id = ANY ($1::bigint[]) AND name <> '') p`;

const RANKED_ACTIONS = `
  SELECT s.game, a.* FROM game_sessions s JOIN actions a ON a.session_id = s.id
  WHERE s.player_id = p.id AND s.generator->>'mode' = 'ranked'`;

const WALLETS = differences(
  PLAYER,
  `${PLAYERS},
   LATERAL (SELECT coalesce(sum(amount), 0) AS sum, count(*), max(number) AS last
            FROM ledger_entries WHERE player_id = p.id) ledger,
   LATERAL (SELECT coalesce(sum(wagered - refunded - coalesce((round->>'wager')::bigint, 0)), 0)
            AS undecided FROM (${RANKED_ACTIONS}) a) played`,
  money(`'balance'`, 'p.balance', 'ledger.sum'),
  money(`'money at stake'`, 'p.at_stake', 'played.undecided'),
  count(`'count of ledger entries'`, 'p.ledger_length', 'ledger.count'),
  count(`'last ledger entry'`, 'p.ledger_length', 'ledger.last'),
);

const LEDGER_ENTRIES = differences(
  PLAYER,
  `${PLAYERS},
   LATERAL (SELECT *, sum(amount) OVER (ORDER BY number) AS running
            FROM ledger_entries WHERE player_id = p.id) e`,
  money(`'balance after ledger entry ' || e.number`, 'e.balance', 'e.running'),
  money(
    `'balance after the grant in ledger entry ' || e.number`,
    'e.balance',
    `CASE e.kind WHEN 'grant' THEN ${GRANT} ELSE e.balance END`,
  ),
);

const LEDGER_AGAINST_ACTIONS = differences(
  PLAYER,
  `${PLAYERS},
   LATERAL (
     SELECT session_id, kind, sum(entered) AS entered, sum(played) AS played FROM (
       SELECT session_id, kind, amount AS entered, 0 AS played
       FROM ledger_entries WHERE player_id = p.id AND kind <> 'grant'
       UNION ALL
       SELECT session_id, kind, 0, amount FROM (${RANKED_ACTIONS}) a,
         LATERAL (VALUES ('wager', -wagered), ('payout', paid), ('refund', refunded)) m (kind, amount)
     ) both_logs GROUP BY session_id, kind
   ) sums`,
  money(`format('sum of %s entries for ses_%s', kind, ${hex('session_id')})`, 'entered', 'played'),
);

const drawsOf = (games: readonly Game[]) =>
  games
    .map((game) => `('${game.name}', '${game.drawsOn}', ${String(game.hasFixedStake ?? false)})`)
    .join();

const countedRounds = (games: readonly Game[]) => `
  SELECT game, day, net, CASE WHEN is_final THEN net END AS best FROM (
    SELECT *, row_number() OVER (PARTITION BY game, day ORDER BY wallet_version) AS nth FROM (
      SELECT game, min(wallet_version) FILTER (WHERE draws) AS wallet_version,
             (min(created_at) FILTER (WHERE draws) AT TIME ZONE 'UTC')::date AS day,
             (array_agg(staked ORDER BY version) FILTER (WHERE draws))[1] AS wager,
             sum(paid + refunded - wagered) AS net, bool_or(round IS NOT NULL OR is_fixed) AS is_final
      FROM (SELECT *, action->>'type' = draws_on AS draws,
                   sum(wagered - refunded) OVER (PARTITION BY session_id, round_number ORDER BY version) AS staked
            FROM (${RANKED_ACTIONS}) a JOIN (VALUES ${drawsOf(games)}) g (game, draws_on, is_fixed) USING (game)) a
      GROUP BY game, session_id, round_number
    ) rounds WHERE wager > 0
  ) rounds WHERE nth <= ${COUNTED_ROUNDS_A_DAY}`;

const standing = (figure: string) =>
  `format('${figure} in the %s standing for "%s"', game, period)`;

const standings = (games: readonly Game[]) =>
  differences(
    PLAYER,
    `${PLAYERS},
   LATERAL (
     SELECT * FROM (SELECT * FROM standings WHERE player_id = p.id) kept FULL JOIN (
       SELECT board AS game, period, sum(net) AS sum, count(*), max(best) AS best
       FROM (${countedRounds(games)}) counted, unnest(ARRAY[game, 'overall']) AS board,
            unnest(ARRAY['all', 'day ' || to_char(day, 'YYYY-MM-DD'),
                         'week ' || to_char(date_trunc('week', day::timestamp), 'YYYY-MM-DD')]) AS period
       GROUP BY board, period
     ) recounted USING (game, period)
   ) s`,
    money(standing('net'), 's.net', 's.sum'),
    count(standing('rounds'), 's.rounds', 's.count'),
    money(standing('best round'), 's.best_round', 's.best'),
  );

const GAME_SESSIONS = differences(
  `'game session ses_' || ${hex('s.id')}`,
  `(SELECT * FROM game_sessions WHERE id = ANY ($1::uuid[])
      AND NOT EXISTS (SELECT FROM players WHERE id = player_id AND name = '')) s,
   LATERAL (SELECT coalesce(sum(paid + refunded - wagered), 0) AS net, count(*) AS actions,
                   count(round) AS rounds, coalesce(sum(paid), 0) AS paid,
                   coalesce(sum((round->>'payout')::bigint), 0) AS won
            FROM actions WHERE session_id = s.id) log`,
  money(`'balance'`, 's.balance', `(s.opening->>'bankroll')::bigint + log.net`),
  money(`'net'`, 's.net', 'log.net'),
  money(`'sum of payouts'`, 'log.paid', 'log.won'),
  count(`'version'`, 's.version', 'log.actions'),
  count(`'count of rounds'`, 's.rounds', 'log.rounds'),
);

const CONTEST_ENTRIES = differences(
  `format('entrant %s of contest con_%s', e.number, ${hex('e.contest_id')})`,
  `(SELECT * FROM contest_entries WHERE session_id = ANY ($1::uuid[])) e,
   LATERAL (SELECT coalesce(sum((round->>'payout')::bigint - (round->>'wager')::bigint), 0) AS net,
                   count(round) FILTER (WHERE action->>'type' <> 'close') AS rounds
            FROM actions WHERE session_id = e.session_id) log`,
  money(`'net'`, 'e.net', 'log.net'),
  count(`'count of rounds'`, 'e.rounds', 'log.rounds'),
);

export const checksFor = (games: readonly Game[]) => ({
  players: [WALLETS, LEDGER_ENTRIES, LEDGER_AGAINST_ACTIONS, standings(games)],
  game_sessions: [GAME_SESSIONS, CONTEST_ENTRIES],
});
