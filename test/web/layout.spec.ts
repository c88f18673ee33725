import {
  betOnOrder,
  button,
  describeInBrowser,
  enrol,
  fault,
  goTo,
  isInReach,
  load,
  MOVING,
  post,
  press,
  register,
  select,
  shows,
} from './browser';
import { expectClear, expectLegible, PHONES } from './layout';

const HORSES = ['White', 'Blue', 'Green', 'Brown'];
const RICH = { mode: 'practice', seed: '-9223372036854775808', bankroll: '999999' };

/** Opens a game session for a guest, and seats the page at it. Gives its path. */
async function sitDown(page, game, opening) {
  const { id } = await post(page, `${game}/sessions`, opening);
  const seats = JSON.stringify({ [`guest.practice.${game}`]: id });
  await page.evaluate((saved) => (localStorage['trifecta.seats'] = saved), seats);
  return `${game}/sessions/${id}`;
}

async function showTable(page, game) {
  await load(page, `#/${game}`);
  await page.getByTestId('balance').waitFor();
}

async function expectReadable(page, state, inView = []) {
  await expectLegible(page, state);
  await expectClear(page, state, inView);
}

describeInBrowser('small screens', ({ visit }) => {
  it('show all of the slot machine', async () => {
    const page = await visit('');
    const path = await sitDown(page, 'slots', RICH);
    const outcome = { reels: ['Bells', 'Bells', 'Bells'] };
    for (let pull = 0; pull < 6; pull++) await post(page, `${path}/pulls`, { wager: 50, outcome });
    await showTable(page, 'slots');
    await page.getByLabel('Wager', { exact: true }).fill('1,000');
    await press(page, 'Spin');
    await fault(page).waitFor();
    await expectReadable(page, 'slots', ['.spin']);
  });

  it('show all of a poker round', async () => {
    const page = await visit('');
    const path = await sitDown(page, 'poker', RICH);
    const outcome = {
      hands: [
        ['Qh', 'Qd'],
        ['8h', '8d'],
        ['Js', 'Ts'],
        ['3h', '3d'],
      ],
      board: ['Qs', '8s', '7h', '7d', '9s'],
    };
    await post(page, `${path}/deal`, { outcome });
    for (let street = 0; street < 2; street++) {
      await post(page, `${path}/bets`, { bets: [{ hand: 0, wager: 4 }] });
      await post(page, `${path}/advance`);
    }
    await showTable(page, 'poker');
    await page.getByText('to win').first().waitFor();
    await expectReadable(page, 'poker before the chips', ['.move']);
    await press(page, 'Hint');
    await shows(page.getByRole('status'), /Best is/);
    await expectReadable(page, 'poker with twelve chips', ['.motto']);
    await press(page, 'Bet $4.00');
    await shows(page.getByRole('status'), /wins/);
    await expectReadable(page, 'poker at the showdown');
  });

  it('show all of the paddock and of a race', async () => {
    const page = await visit('');
    const path = await sitDown(page, 'races', { ...RICH, oddsRule: 'form' });
    await showTable(page, 'races');
    await expectReadable(page, 'races at first', ['.starter']);

    for (let race = 0; race < 5; race++) {
      await post(page, `${path}/bets`, { horse: 'White', wager: 1000 });
      await post(page, `${path}/start`, { outcome: { order: HORSES } });
    }
    for (let bet = 0; bet < 20; bet++) {
      await post(page, `${path}/bets`, {
        kind: 'trifecta',
        horses: HORSES.slice(1).reverse(),
        wager: 40_000,
      });
    }
    await showTable(page, 'races');
    await select(page, 'Laps', '20 laps');
    await select(page, 'Track', 'Figure of eight');
    await betOnOrder(page, 'Trifecta', ['Brown', 'Green', 'White']);
    await fault(page).waitFor();
    await expectReadable(page, 'races with twenty bets');
    await press(page, 'Guide');
    await expectReadable(page, 'the guide');
    await press(page, 'Close');

    await page.emulateMedia(MOVING);
    await press(page, 'Start race');
    await page.getByText(/^Lap \d+ of 20$/).waitFor();
    await expectReadable(page, 'a race with twenty bets', ['.playback']);
    await press(page, 'Skip');
    await press(page, 'Bet trifecta');
    await press(page, 'Start race');
    await page.getByText(/^Lap \d+ of 20$/).waitFor();
    await expectReadable(page, 'a race with one bet', ['.playback']);
  });

  it('show the way on to a player with nothing left', async () => {
    const page = await visit('', { viewport: { width: 360, height: 640 } });
    const path = await sitDown(page, 'races', { bankroll: 1 });
    await post(page, `${path}/bets`, { horse: 'Brown', wager: 1 });
    await post(page, `${path}/start`, { outcome: { order: HORSES } });
    await showTable(page, 'races');
    expect(await isInReach(button(page, 'Start afresh'))).toBe(true);
    await expectReadable(page, 'races with no money');
    await press(page, 'Start afresh');
    await shows(page.getByTestId('balance'), '£100.00');
    await sitDown(page, 'poker', { bankroll: 1 });
    await showTable(page, 'poker');
    await expectReadable(page, 'poker with no money');
  });

  it('bring the refill into view at every table', async () => {
    const page = await visit('');
    await enrol(page, 'Penniless');
    const { id } = await post(page, 'races/sessions', { mode: 'ranked' });
    const bet = { kind: 'trifecta', horses: HORSES.slice(0, 3) };
    // One such bet in 24 comes in.
    for (let balance = '100.00'; balance !== '0.00';) {
      await post(page, `races/sessions/${id}/bets`, { ...bet, wager: Math.min(+balance, 1000) });
      ({ balance } = await post(page, `races/sessions/${id}/start`));
    }
    for (const size of PHONES) {
      await page.setViewportSize(size);
      for (const game of ['slots', 'races', 'poker']) {
        await page.evaluate('scrollTo(0, 0)');
        await showTable(page, game);
        const inReach = await isInReach(button(page, 'Refill your wallet'));
        expect({ game, size, inReach }).toEqual({ game, size, inReach: true });
      }
    }
  });

  it('show all of a ranked table, the scores and the account', async () => {
    const page = await visit('');
    await register(page, 'Wilhelmina');
    await goTo(page, 'Races');
    await press(page, 'Bet on White');
    await press(page, 'Start race');
    await page.getByRole('list', { name: 'Results' }).waitFor();
    await expectReadable(page, 'ranked races');
    await press(page, 'Leave');
    await page.getByRole('heading', { name: /^Goodbye/ }).waitFor();
    await goTo(page, 'Scores');
    await page.getByRole('table').waitFor();
    await expectReadable(page, 'scores');
    await goTo(page, 'Wilhelmina');
    await page.getByRole('table').waitFor();
    await expectReadable(page, 'account');
  });
});
