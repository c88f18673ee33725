import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import {
  betOnOrder,
  describeInBrowser,
  expectFair,
  goTo,
  holdRoute,
  PLAIN_HOST,
  press,
  register,
  shows,
  showsBalance,
} from './browser';

const UUID = /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** The other-origin set-up of docs/frontend.md: dist/web on a plain file server, with one line edited. */
async function hostElsewhere(apiUrl) {
  const host = createServer(({ url }, response) => {
    const file = join(__dirname, '../../dist/web', url === '/' ? 'index.html' : url);
    if (!existsSync(file)) return response.writeHead(404).end();
    response.setHeader('Content-Type', TYPES[extname(file)]);
    response.setHeader('Content-Security-Policy', `default-src 'self'; connect-src ${apiUrl}`);
    response.end(readFileSync(file, 'utf8').replace('content="../"', `content="${apiUrl}"`));
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  return host;
}

describeInBrowser('the connection to the service', ({ visit, apiUrl }) => {
  it('repeats a pull with its key after a lost answer and a 503, and bets once', async () => {
    const page = await visit('#/slots?seed=42');
    const keys = [];
    await page.route('**/pulls', async (route) => {
      keys.push(route.request().headers()['idempotency-key']);
      if (keys.length === 2) return route.fulfill({ status: 503 });
      if (keys.length > 2) return route.continue();
      await route.fetch();
      await route.abort();
    });
    await press(page, 'Spin');
    await shows(page.getByRole('status'), /^Pull 1/);
    await showsBalance(page, '$95.00');
    await press(page, 'Spin');
    await shows(page.getByRole('status'), /^Pull 2/);

    const [first, , , next] = keys;
    expect(first).toMatch(UUID);
    expect(keys).toEqual([first, first, first, next]);
    expect(next).not.toBe(first);
  });

  it('says when the server is unreachable, and carries on by itself once it is back', async () => {
    const page = await visit('');
    await page.route('**/v1/**', (route) => route.abort());
    await goTo(page, 'Poker');
    await shows(page.getByRole('alert'), /is not answering/);
    await page.unrouteAll();
    await showsBalance(page, '$100.00');
    await page.getByRole('alert').waitFor({ state: 'detached' });
  });

  it('says within five seconds that the server hangs, and tries again when asked', async () => {
    const page = await visit('#/slots?seed=42');
    await showsBalance(page, '$100.00');
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const held = page.waitForRequest('**/pulls');
    await holdRoute(page, '**/pulls');
    await press(page, 'Spin');
    await held;
    await page.clock.runFor(5000);
    await shows(page.getByRole('alert'), /is not answering/);
    await press(page, 'Try now');
    await page.clock.resume();
    await showsBalance(page, '$95.00');
  });

  it('plays and checks fairness from another origin, on plain http', async () => {
    const host = await hostElsewhere(apiUrl());
    try {
      const page = await visit(`http://${PLAIN_HOST}:${host.address().port}/#/slots?seed=42`);
      expect(await page.evaluate('[crypto.subtle, crypto.randomUUID]')).toEqual([
        undefined,
        undefined,
      ]);
      await press(page, 'Spin');
      await shows(page.getByRole('status'), /Plums, Bells, Cherries/);

      await register(page, 'Visitor');
      await goTo(page, 'Races');
      await page.getByRole('button', { name: /^Hash/ }).click();
      const hash = await page.getByRole('dialog').locator('code').textContent();
      await press(page, 'Close');
      await press(page, 'Bet on White');
      await betOnOrder(page, 'Trifecta', ['Blue', 'Green', 'White']);
      await page.getByRole('button', { name: /^Withdraw £10.00 on White/ }).click();
      await press(page, 'Start race');
      await press(page, 'Leave');
      await page.getByRole('heading', { name: /^Goodbye/ }).waitFor();
      await page.reload();
      await expectFair(page);
      await shows(page.getByRole('dialog').locator('code').last(), hash);
    } finally {
      host.close().closeAllConnections();
    }
  });

  it('loads in under 200 KB', async () => {
    const page = await visit('#/poker');
    await showsBalance(page, '$100.00');
    const sizes = await page.evaluate(
      'performance.getEntries().map((entry) => entry.transferSize ?? 0)',
    );
    const bytes = sizes.reduce((sum, size) => sum + size);
    expect(bytes).toBeGreaterThan(20_000);
    expect(bytes).toBeLessThan(200_000);
  });
});
