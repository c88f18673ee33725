import {
  button,
  choose,
  describeInBrowser,
  enrol,
  fault,
  goTo,
  guestSessionId,
  isInReach,
  load,
  MOVING,
  post,
  press,
  register,
  select,
  shows,
  showsBalance,
} from './browser';

const goodbye = (page) => page.getByRole('heading', { name: /^Goodbye/ }).waitFor();
const bets = (page) => page.getByRole('list', { name: 'Your bets' });
const isIn = (page, mode) => page.getByRole('radio', { name: mode, checked: true }).waitFor();

describeInBrowser('one game in two tabs', ({ visit, secondTab }) => {
  it('keeps the live practice game when a stale tab asks for a new one', async () => {
    const live = await visit('#/slots?seed=42');
    await showsBalance(live, '$100.00');
    const stale = await secondTab(live, '#/slots');
    await press(stale, 'Seed 42');
    await press(live, 'Spin');
    await showsBalance(live, '$95.00');
    await press(stale, 'Start over');
    await shows(fault(stale), /^This table had moved on/);
    await showsBalance(stale, '$95.00');

    // A game that is replaced ends in every tab.
    await press(stale, 'Start over');
    await press(stale, 'Start a new game');
    await showsBalance(stale, '$100.00');
    await stale.getByLabel('Wager', { exact: true }).fill('7');
    await press(stale, 'Spin');
    await showsBalance(stale, '$93.00');
    await press(live, 'Spin');
    await goodbye(live);

    await press(live, 'Play again');
    await shows(fault(live), /^You already had this game open/);
    await showsBalance(live, '$93.00');
    await press(live, 'Spin');
    await showsBalance(live, '$88.00');
    expect(await fault(live).count()).toBe(0);
  });

  it('hides no ranked bet behind a second game, and resumes the game that was chosen', async () => {
    const live = await visit('');
    await enrol(live, 'Punter');
    await load(live, '#/races');
    await press(live, 'Leave');
    await goodbye(live);
    const stale = await secondTab(live, '#/races');
    await goodbye(stale);
    await press(live, 'Play again');
    await press(live, 'Bet on White');
    await showsBalance(live, '£90.00');
    await press(stale, 'Play again');
    await shows(bets(stale), /^£10\.00 on White/);

    const { id } = await post(live, 'races/sessions', { mode: 'ranked' });
    await post(live, `races/sessions/${id}/bets`, { horse: 'Blue', wager: 20 });
    for (const [row, bet] of [/^£20\.00 on Blue/, /^£10\.00 on White/].entries()) {
      await goTo(live, 'Punter');
      await live.getByRole('link', { name: 'Resume' }).nth(row).click();
      await shows(bets(live), bet);
    }
    await select(live, 'Odds', 'Fixed odds');
    await press(live, 'Start a new game');
    await showsBalance(live, '£80.00');
  });

  it('leaves each tab in its own mode', async () => {
    const first = await visit('#/slots');
    await showsBalance(first, '$100.00');
    const second = await secondTab(first, '#/slots');
    await register(second, 'Switcher');
    await isIn(second, 'Ranked');
    await isIn(first, 'Practice');

    await choose(first, 'Ranked');
    await choose(second, 'Practice');
    await isIn(second, 'Practice');
    await first.reload();
    await isIn(first, 'Ranked');
  });

  it('explains a refused bet while the race runs', async () => {
    const viewport = { width: 360, height: 640 };
    const page = await visit('#/races?seed=42', { viewport, ...MOVING });
    await showsBalance(page, '£100.00');
    const id = await guestSessionId(page, 'races');
    await post(page, `races/sessions/${id}/start`, { laps: 20 });
    await press(page, 'Bet on White');
    await page.getByText(/^Lap \d+ of 20$/).waitFor();
    await shows(fault(page), /your move was not made/);
    expect(await isInReach(fault(page))).toBe(true);
  });

  it('offers a new game in place of one that has vanished', async () => {
    const page = await visit('#/poker');
    await button(page, 'Deal for $12.00').waitFor();
    const id = await guestSessionId(page, 'poker');
    await page.route(new RegExp(id), (route) =>
      route.continue({
        url: route
          .request()
          .url()
          .replace(id, `ses_${'0'.repeat(32)}`),
      }),
    );
    await press(page, 'Deal for $12.00');
    await page.getByRole('heading', { name: 'This game is no longer on the server' }).waitFor();
    expect(await fault(page).count()).toBe(0);
    await press(page, 'Start a new game');
    await press(page, 'Deal for $12.00');
    await showsBalance(page, '$88.00');
  });
});
