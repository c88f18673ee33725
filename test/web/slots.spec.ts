import {
  button,
  describeInBrowser,
  expectAccessible,
  fault,
  faultOf,
  pauseAnimations,
  press,
  SEED_42,
  shows,
  showsBalance,
  SIZES,
} from './browser';

const status = (page) => page.getByRole('status');

async function spin(page, wager) {
  await page.getByLabel('Wager', { exact: true }).fill(wager);
  await press(page, 'Spin');
}

describeInBrowser('slots in the browser', ({ visit }) => {
  it.each(SIZES)('plays seed 42 to its known result at $width px', async (viewport) => {
    const page = await visit('#/slots?seed=42', { viewport });
    const endings = ['You lose.', 'You lose.', 'You lose.', 'You won $10.00!'];
    for (const [pull, ending] of endings.entries()) {
      await spin(page, '5');
      await shows(status(page), `Pull ${pull + 1}: ${SEED_42.slots[pull].join(', ')}. ${ending}`);
    }
    await expectAccessible(page);

    await page.reload();
    await showsBalance(page, '$90.00');
    await shows(page.getByTestId('net'), '−$10.00');
    await shows(
      page.getByRole('heading', { name: 'Recent pulls' }).locator('+ ul'),
      '$5.00+$5.00$5.00−$5.00$5.00−$5.00$5.00−$5.00',
    );
    await press(page, 'Leave');
    await page.getByRole('heading', { name: 'Goodbye. You lost $10.00.' }).waitFor();
  });

  it('holds a win back until the last reel has stopped', async () => {
    const page = await visit('#/slots?seed=0', { reducedMotion: 'no-preference' });
    await spin(page, '5');
    await shows(status(page), /You lose/);

    const resume = await pauseAnimations(page, '.reel:nth-child(3) *');
    await spin(page, '5');
    await shows(status(page), 'Good luck…');
    await showsBalance(page, '$90.00');
    expect(await button(page, 'Spin').isDisabled()).toBe(true);

    await resume();
    await shows(status(page), 'Pull 2: Bars, Bars, Bars. You won $25.00!');
    await showsBalance(page, '$115.00');
  });

  it('says goodbye past the loss limit, and starts afresh', async () => {
    const page = await visit('#/slots?seed=42');
    await spin(page, '50');
    await showsBalance(page, '$50.00');
    await spin(page, '0.01');
    await page.getByRole('heading', { name: 'Goodbye. You lost $50.01.' }).waitFor();
    await page.reload();
    await page.getByText('You have passed the loss limit.').waitFor();
    await shows(status(page), /^Pull 2/);
    await press(page, 'Play again');
    await showsBalance(page, '$100.00');
    await page.locator('main:focus').waitFor();
  });

  it('pulls once on a slow double click of the lever', async () => {
    const page = await visit('#/slots/?seed=42');
    await page.locator('.lever').click();
    await showsBalance(page, '$95.00');
    // A busy table would ignore the second click anyway.
    await page.locator('.spin[aria-disabled=false]').waitFor();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await spin(page, '1');
    await shows(status(page), /^Pull 2/);
    await showsBalance(page, '$94.00');
  });

  it("refuses a wager in the table's own terms, until it is corrected", async () => {
    const page = await visit('#/slots');
    await spin(page, '51');
    expect(await faultOf(page, 'Wager')).toBe('Enter a wager from $0.01 to $50.00.');
    await press(page, '$10');
    await fault(page).waitFor({ state: 'detached' });
    await spin(page, '1,000');
    expect(await faultOf(page, 'Wager')).toMatch(/no thousands separator/);
    await showsBalance(page, '$100.00');
  });

  it('asks before a link throws a game away', async () => {
    const page = await visit('#/slots?seed=42');
    await spin(page, '5');
    await showsBalance(page, '$95.00');
    const link = `${page.url()}?seed=0`;
    await page.goto(link);
    await shows(page.getByRole('dialog'), /Your practice balance of \$95\.00 will be gone/);
    await press(page, 'Keep my game');
    await showsBalance(page, '$95.00');
    await page.goto(link);
    await press(page, 'Start a new game');
    await button(page, 'Seed 0').waitFor();
    await showsBalance(page, '$100.00');
  });

  it('sets the seed, and shares it as a link', async () => {
    const page = await visit('#/slots');
    await page.getByRole('button', { name: /^Seed/ }).click();
    await page.getByRole('textbox', { name: 'Seed' }).fill('lucky');
    await press(page, 'Start over');
    expect(await faultOf(page, 'Seed')).toContain('lucky');
    await expectAccessible(page);

    await page.getByRole('textbox', { name: 'Seed' }).fill('42');
    await press(page, 'Start over');
    await press(page, 'Seed 42');
    const friend = await visit(await page.getByLabel('Link to this game').inputValue());
    await spin(friend, '1');
    await shows(status(friend), /Plums, Bells, Cherries/);
  });

  it('explains a link with a bad seed, and offers the table', async () => {
    const page = await visit('#/slots?seed=<b>1</b>');
    await shows(fault(page), /^“<b>1<\/b>” is not a seed/);
    await press(page, 'Go to the table');
    await showsBalance(page, '$100.00');
  });
});
