import { NGINX, startNginx } from '../support/nginx';
import { freePort } from '../support/postgres.cjs';
import { soon } from '../support/processes';
import { own } from './rig';

(NGINX ? test : test.skip)('nginx logs that no server answered, and not the URL', async () => {
  const server = `127.0.0.1:${await freePort()}`;
  const nginx = await own(startNginx([`http://${server}`]));
  const response = await fetch(`${nginx.url}/v1/slots/sessions/ses_secret`, { method: 'POST' });
  expect(response.status).toBe(503);
  await soon(() => expect(nginx.logged()).toContain(`POST to ${server} got 502`));
  await nginx.stop();
  expect(nginx.logged()).not.toContain('ses_secret');
});
