import { join } from 'node:path';
import { press } from './browser';

export const PHONE = { viewport: { width: 360, height: 640 } };
export const PROJECTOR = { viewport: { width: 1280, height: 720 } };

export const rank = (page) => page.getByTestId('rank');
export const list = (page, name) => page.getByRole('list', { name, exact: true });
export const sees = (page, text) => page.getByText(text).first().waitFor();

/** The projector never scrolls. */
export async function expectFits(page, state) {
  if (process.env.SCREENSHOTS) {
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${state}.png`) });
  }
  const { width, height } = await page.evaluate(`({
    width: document.documentElement.scrollWidth, height: document.documentElement.scrollHeight })`);
  expect({ state, width, height }).toEqual({ state, ...PROJECTOR.viewport });
}

export async function enter(phone, name) {
  await phone.getByLabel('Nickname').fill(name);
  await press(phone, 'Join');
}
