import { startApi, uuidOf } from '../support/api';
import { fate } from '../support/client';
import { organise } from '../support/contests';
import { describeOnPostgres, newDatabase } from '../support/databases';
import { hold, lockWaiters, own, until } from './rig';

/** Counts each statement that tried to store actions, even if it stored none. */
const COUNT_WRITES = `
  CREATE SEQUENCE writes;
  CREATE FUNCTION count_write() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN PERFORM nextval('writes'); RETURN NULL; END $$;
  CREATE TRIGGER count_write AFTER INSERT ON actions EXECUTE FUNCTION count_write()`;

describeOnPostgres("a bet that meets its step's closing before that has committed", () => {
  test.each([
    ['COMMIT', 'action_not_allowed', 0],
    ['ROLLBACK', 200, 1],
  ])('waits for no lock, and after a %s gets %s', async (ending, expected, bets) => {
    const database = await newDatabase('postgres');
    const api = await own(startApi(database));
    const contest = await organise(await api.register(), { game: 'races', rounds: 2 });
    const ada = await contest.enter('Ada');
    await contest.advance();
    await api.sql(COUNT_WRITES);
    const isTried = async () => (await api.sql('SELECT is_called FROM writes'))[0].is_called;

    const end = await hold(
      database,
      `UPDATE contests SET closed_step = 2 WHERE id = '${uuidOf(contest.id)}'`,
    );
    const betting = ada.attempt('bet', { horse: 'Blue', wager: 10 });
    await until('the bet is written', async () => (await isTried()) || lockWaiters(database));
    // A batch that waited would hold up every other game session in it.
    expect(await lockWaiters(database)).toBe(0);
    await end(ending);

    expect([fate(await betting), (await ada.read()).bets.length]).toEqual([expected, bets]);
  });
});
