import {
  choose,
  describeInBrowser,
  expectAccessible,
  expectFair,
  faultOf,
  goTo,
  PHONE,
  press,
  register,
  shows,
  showsBalance,
  signIn,
  SIZES,
} from './browser';

async function playAndLeaveSlots(page) {
  await goTo(page, 'Slots');
  await press(page, 'Spin');
  await shows(page.getByRole('status'), /^Pull 1/);
  await press(page, 'Leave');
}

describeInBrowser('accounts in the browser', ({ visit, apiUrl }) => {
  it.each(SIZES)(
    'registers, plays ranked and reaches the scores at $width px',
    async (viewport) => {
      const name = `<b>x</b> ${viewport.width}`;
      const page = await visit('', { viewport });
      await expectAccessible(page);
      await register(page, name);
      await shows(page.getByRole('heading', { level: 1 }), name);

      await playAndLeaveSlots(page);
      expect(await page.getByRole('radio', { name: 'Ranked' }).isChecked()).toBe(true);
      const [balance, net] = await page.locator('.totals dd').allTextContents();

      await goTo(page, 'Scores');
      await choose(page, 'Slots');
      await choose(page, 'This week');
      const mine = page.getByRole('row').filter({ hasText: 'You' });
      await shows(mine.getByRole('rowheader'), `${name} You`);
      await shows(mine.getByRole('cell').last(), net);
      await expectAccessible(page);

      await goTo(page, name);
      await page.reload();
      await showsBalance(page, balance);
      await page.getByRole('img', { name: /^A chart between/ }).waitFor();
      await expectFair(page);
      await expectAccessible(page);
    },
  );

  it('catches a server that reveals another seed', async () => {
    const page = await visit('');
    await register(page, 'Doubter');
    await playAndLeaveSlots(page);
    await page.route('**/record', async (route) => {
      const record = await (await route.fetch()).json();
      record.fairness.serverSeed = '0'.repeat(64);
      await route.fulfill({ json: record });
    });
    await press(page, 'Check fairness');
    await page.getByText('The server changed its seed').waitFor();
    await page.getByText('The rounds do not follow from that seed').waitFor();
  });

  it('finds a ranked hand again on another device, and shows refusals by their fields', async () => {
    const laptop = await visit('');
    await register(laptop, 'Traveller');
    await goTo(laptop, 'Poker');
    await press(laptop, 'Deal for $12.00');
    await shows(laptop.getByRole('status'), /Pre-flop/);

    const phone = await visit('', { viewport: PHONE });
    await signIn(phone, 'Register', 'traveller');
    expect(await faultOf(phone, 'Name')).toMatch(/Another player has this name/);
    await signIn(phone, 'Log in', 'Traveller', 'wrong horse');
    expect(await faultOf(phone, 'Password')).toMatch(/password/);
    await expectAccessible(phone);
    await signIn(phone, 'Log in', 'Traveller');
    await showsBalance(phone, '$88.00');
    await goTo(phone, 'Poker');
    await shows(phone.getByRole('status'), await laptop.getByRole('status').textContent());
    expect(await phone.getByRole('button', { name: 'Hint' }).count()).toBe(0);
  });

  it('refills an empty wallet only, and logs out', async () => {
    const page = await visit('');
    await register(page, 'Spender');
    await press(page, 'Refill');
    await shows(page.getByRole('alert'), /12\.00/);

    // Eight forfeited deals leave 4.00, whatever the cards.
    const headers = await authorization(page);
    for (let deal = 0; deal < 8; deal++) {
      const post = (path, data = {}) =>
        page.request.post(`${apiUrl()}/v1/poker/sessions${path}`, { headers, data });
      const { id } = await (await post('', { mode: 'ranked' })).json();
      await post(`/${id}/deal`);
      await post(`/${id}/close`);
    }
    await goTo(page, 'Poker');
    await showsBalance(page, '$4.00');
    await press(page, 'Refill your wallet');
    await showsBalance(page, '$100.00');

    await goTo(page, 'Spender');
    await press(page, 'Log out');
    await page.getByRole('heading', { name: 'Welcome back' }).waitFor();
    expect((await page.request.get(`${apiUrl()}/v1/players/me`, { headers })).status()).toBe(401);
  });

  it('seats a player as a guest once their token has ended', async () => {
    const page = await visit('');
    await register(page, 'Sleeper');
    await page.request.delete(`${apiUrl()}/v1/tokens/current`, {
      headers: await authorization(page),
    });
    await goTo(page, 'Slots');
    await shows(page.getByRole('alert'), /Your login has ended/);
    await page.getByRole('button', { name: /^Seed/ }).waitFor();
  });
});

async function authorization(page) {
  const token = await page.evaluate(`JSON.parse(localStorage['trifecta.login']).token`);
  return { Authorization: `Bearer ${token}` };
}
