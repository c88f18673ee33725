import {
  button,
  choose,
  describeInBrowser,
  expectAccessible,
  faultOf,
  isInReach,
  pauseAnimations,
  press,
  SEED_42,
  shows,
  showsBalance,
  SIZES,
} from './browser';

const MOVING = { reducedMotion: 'no-preference' };
const PLACES = ['1st', '2nd', '3rd', '4th'];

const results = (page) => page.getByRole('list', { name: 'Results' });

async function expectOrder(page, { order }) {
  await results(page).waitFor();
  const listed = await results(page).getByRole('listitem').allTextContents();
  expect(listed).toEqual(order.map((horse, place) => `${PLACES[place]} ${horse}`));
}

async function betOn(page, horse) {
  await choose(page, horse);
  await press(page, `Bet on ${horse}`);
}

/** Where each horse's nose is, in pixels. */
const noses = (page) =>
  page.locator('[data-horse]').evaluateAll((horses) =>
    horses.map(({ dataset, style }) => {
      const { e: x, f: y } = new DOMMatrix(style.transform);
      return { name: dataset.horse, x, y };
    }),
  );

const bookmark = (page) =>
  page.evaluate(`Object.values(JSON.parse(localStorage['trifecta.races']))[0]`);

describeInBrowser('races in the browser', ({ visit }) => {
  it.each(SIZES)('runs seed 42 to its known result at $width px', async (viewport) => {
    const page = await visit('#/races?seed=42', { viewport, ...MOVING });
    await betOn(page, 'White');
    await shows(page.getByRole('list', { name: 'Your bets' }), '£10.00 on White at 4.54');
    const line = viewport.width / 2;
    expect((await noses(page)).map(({ x }) => x)).toEqual([line, line, line, line]);

    await page.evaluate(`localStorage['trifecta.speed'] = '"8"'`);
    await page.reload();
    await press(page, 'Start race');
    await expectOrder(page, SEED_42.formRaces[0]);
    await showsBalance(page, '£135.40');
    await shows(page.getByRole('status'), /1st White, 2nd Blue.*You are paid £45\.40/);

    const stopped = (await noses(page)).sort((a, b) => b.x - a.x);
    expect(stopped.map(({ name }) => name)).toEqual(SEED_42.formRaces[0].order);
    expect(stopped.at(-1).x).toBeGreaterThan(line);
    expect(await page.locator('.galloping').count()).toBe(0);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await expectAccessible(page);
  });

  it('gives nothing away during a race, and resumes it after a reload', async () => {
    const page = await visit('#/races?seed=42', MOVING);
    await betOn(page, 'White');
    await choose(page, 'Figure of eight');
    await page.getByLabel('Laps').selectOption('20');
    await press(page, 'Start race');
    await choose(page, '2×');
    await page.locator('[data-horse=White][data-heading=down]').waitFor();
    const before = await bookmark(page);
    expect(before).toBeGreaterThan(0);

    await page.reload();
    await page.getByText(/^Lap \d+ of 20$/).waitFor();
    expect(await bookmark(page)).toBeGreaterThanOrEqual(before);
    expect(await button(page, 'Start race').isDisabled()).toBe(true);
    await showsBalance(page, '£90.00');
    expect(await page.locator('body').textContent()).not.toMatch(/45\.40|35\.40|3\.35|result|wins/);
    await expectAccessible(page);

    await press(page, 'Skip');
    await expectOrder(page, SEED_42.formRaces[0]);
    await page.reload();
    await showsBalance(page, '£135.40');
  });

  it('draws the track a tenth of the window wide, at any size', async () => {
    const page = await visit('#/races');
    await showsBalance(page, '£100.00');
    for (const size of [...SIZES, { width: 2560, height: 1440 }]) {
      await page.setViewportSize(size);
      await page.locator(`.ground[width="${size.width}"]`).waitFor();
      const [top, right] = await page.locator('.dirt rect').all();
      expect((await top.boundingBox()).height).toBeCloseTo(size.height / 10, 0);
      expect((await right.boundingBox()).width).toBeCloseTo(size.width / 10, 0);
    }
  });

  it('bets once on a double click, withdraws, and shows a refusal', async () => {
    const page = await visit('#/races');
    await button(page, 'Bet on White').dblclick({ delay: 200 });
    await page.getByLabel('Wager').fill('1000');
    await press(page, 'Bet on White');
    expect(await faultOf(page, 'Wager')).toMatch(/the balance is 90\.00/);
    await press(page, 'Withdraw');
    await showsBalance(page, '£100.00');
  });

  it('keeps a refusal, a ticket and Skip in reach on a small phone', async () => {
    const page = await visit('#/races?seed=42', { viewport: { width: 360, height: 640 } });
    await betOn(page, 'Blue');
    await press(page, 'Start race');
    await results(page).waitFor();
    expect(await isInReach(button(page, 'Bet on Blue'))).toBe(true);

    await page.getByLabel('Wager').fill('5000');
    await press(page, 'Bet on Blue');
    expect(await isInReach(page.getByRole('alert'))).toBe(true);
    await page.getByLabel('Wager').fill('1');
    for (const horse of ['White', 'Blue', 'Green', 'Brown']) {
      await betOn(page, horse);
      expect(await isInReach(page.getByText(`£1.00 on ${horse}`))).toBe(true);
    }

    await page.emulateMedia(MOVING);
    await choose(page, 'Figure of eight');
    await press(page, 'Start race');
    expect(await isInReach(button(page, 'Skip'))).toBe(true);
  });

  it('takes no click for a moment after a race', async () => {
    const page = await visit('#/races?seed=42', MOVING);
    await page.getByLabel('Laps').selectOption('20');
    await press(page, 'Start race');
    const resume = await pauseAnimations(page, '.paddock');
    await press(page, 'Skip');
    expect(await isInReach(button(page, 'Bet on White'))).toBe(false);
    await resume();
    await betOn(page, 'White');
    await showsBalance(page, '£90.00');
  });

  it('changes the odds rule, and shows a race at once when motion is reduced', async () => {
    const page = await visit('#/races?seed=42');
    await page.getByLabel('Laps').selectOption('20');
    await choose(page, 'Fixed');
    await page.getByRole('radio', { name: /Green.*2\.00/ }).waitFor();
    expect(await page.getByLabel('Laps').inputValue()).toBe('20');
    await press(page, 'Start race');
    await expectOrder(page, SEED_42.fixedRaces[0]);
  });
});
