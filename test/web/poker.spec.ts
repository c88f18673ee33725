import {
  breakRoute,
  button,
  fault,
  holdRoute,
  describeInBrowser,
  expectAccessible,
  press,
  shows,
  showsBalance,
  SIZES,
} from './browser';

const status = (page) => page.getByRole('status');
const hand = (page, number) => page.getByRole('group', { name: `Hand ${number}` });
const spot = (page, number) => hand(page, number).getByRole('button').first();

async function deal(page) {
  await press(page, 'Deal for $12.00');
  await shows(status(page), /Pre-flop: place 4 chips/);
}

async function bet(page, hands, nextStreet) {
  for (const number of hands) await spot(page, number).click();
  await press(page, 'Bet $4.00');
  await shows(status(page), nextStreet);
}

describeInBrowser('poker in the browser', ({ visit, secondTab }) => {
  it.each(SIZES)('plays seed 42 to its known showdown at $width px', async (viewport) => {
    const page = await visit('#/poker?seed=42', { viewport });
    await deal(page);
    await shows(hand(page, 3), /pocket tens51\.7% to win/);
    await bet(page, [2, 2, 3, 3], /Flop: place 4 chips/);

    await page.reload();
    await shows(status(page), /ace of diamonds, five of clubs and six of diamonds/);
    await shows(hand(page, 4), /Pair of sixes[\d.]+% to win/);
    expect(await spot(page, 4).isDisabled()).toBe(true);
    await expectAccessible(page);
    await bet(page, [2, 2, 3, 3], /Turn: place 4 chips/);
    await bet(page, [2, 2, 2, 2], /Hand 2 wins: Straight, six high\. You are paid \$16\.00/);

    await showsBalance(page, '$104.00');
    expect(await page.locator('.chance').allTextContents()).toEqual([
      'Lost',
      'Won',
      'Lost',
      'Lost',
    ]);
    const lit = await page
      .locator('.card.lit')
      .evaluateAll((cards) => cards.map((card) => card.ariaLabel.split(',')[0]));
    expect(lit).toHaveLength(5);
    expect(lit).toEqual(
      expect.arrayContaining([
        'two of spades',
        'four of clubs',
        'five of clubs',
        'six of diamonds',
      ]),
    );
    await expectAccessible(page);
    await press(page, 'Review');
    await shows(
      page.getByRole('dialog'),
      /You bet \$2\.00 on hand 2 and \$2\.00 on hand 3\.Best was/,
    );
    await expectAccessible(page);
  });

  it('places chips and takes them back by key and by click', async () => {
    const page = await visit('#/poker?seed=42');
    await button(page, 'Deal for $12.00').focus();
    await page.keyboard.press('Enter');
    await shows(status(page), /place 4 chips/);
    for (const key of ['1', '1', '2', '4', '3', 'Backspace', 'Shift+Digit1'])
      await page.keyboard.press(key);
    await press(page, 'Take a chip back from hand 2');
    await page.reload();
    await shows(status(page), /place 3 chips/);
    expect(await page.locator('.spot').allTextContents()).toEqual([
      '$1.00',
      'Place a chip',
      'Place a chip',
      'Place a chip',
    ]);
    expect(await button(page, 'Bet $4.00').isDisabled()).toBe(true);

    for (const key of '333') await page.keyboard.press(key);
    const answer = await holdRoute(page, '**/bets');
    await button(page, 'Bet $4.00').and(page.locator('[aria-disabled=false]')).press('Enter');
    // The chips stay as they were bet while the answer is on its way.
    await button(page, 'Take a chip back from hand 3').waitFor({ state: 'detached' });
    for (const key of ['Backspace', '2']) await page.keyboard.press(key);
    await shows(spot(page, 3), '$3.00');
    await shows(spot(page, 2), 'No bet');
    await answer();
    await shows(status(page), /Flop/);
    expect(await page.locator('.spot').allTextContents()).toEqual([
      '$1.00',
      'Not backed',
      '$3.00',
      'Not backed',
    ]);
  });

  it('reviews a round played by its hints as perfect', async () => {
    const page = await visit('#/poker?seed=42');
    await deal(page);
    for (const next of [/Flop/, /Turn/, /wins/]) {
      await press(page, 'Hint');
      await shows(status(page), /ready to bet\.Best is \$/);
      await bet(page, [], next);
    }
    await press(page, 'Review');
    await shows(page.getByRole('dialog'), /Perfect play/);
  });

  it('says that the chances failed, and keeps a late hint off the next street', async () => {
    const page = await visit('#/poker?seed=42');
    const mend = await breakRoute(page, '**/odds');
    await deal(page);
    await shows(fault(page), /^The chances could not be loaded/);
    await mend();
    await press(page, 'Try again');
    await shows(hand(page, 3), /51\.7% to win/);

    const answer = await holdRoute(page, '**/advice');
    await press(page, 'Hint');
    await bet(page, [2, 2, 3, 3], /Flop: place 4 chips/);
    await spot(page, 2).click();
    await answer();
    await spot(page, 3).click();
    await shows(status(page), /Flop: place 2 chips\.$/);
  });

  it("does not take a stale tab's pre-flop bet as the flop's", async () => {
    const page = await visit('#/poker?seed=42');
    await deal(page);
    for (const key of '2233') await page.keyboard.press(key);
    const stale = await secondTab(page, '#/poker');
    await shows(status(stale), /Pre-flop: ready to bet/);
    await bet(page, [], /Flop/);

    await bet(stale, [], /Flop: place 4 chips\.This table had moved on/);
    await shows(spot(stale, 2), '$2.00');
  });

  it('asks before a stake is forfeited', async () => {
    const page = await visit('#/poker');
    await deal(page);
    await page.getByRole('button', { name: /^Seed/ }).click();
    await press(page, 'Start over');
    await page.getByText('$88.00, and the $12.00 at stake, will be gone').waitFor();
    await press(page, 'Keep my game');
    await press(page, 'Close');
    await press(page, 'Leave');
    await press(page, 'Stay');
    await press(page, 'Leave');
    await press(page, 'Leave and forfeit');
    await page.getByRole('heading', { name: 'Goodbye. You lost $12.00.' }).waitFor();
  });
});
