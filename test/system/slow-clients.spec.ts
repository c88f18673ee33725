import { fate } from '../support/client';
import { schemaFault } from '../support/contract';
import { newDatabase } from '../support/databases';
import { atEnd, dial, serve } from './rig';

const POST = 'POST /v1/slots/sessions HTTP/1.1\r\nHost: test\r\n';

test('a client that sends too slowly gets 408, and holds up nobody', async () => {
  const server = await serve(await newDatabase('embedded'));
  const stalled = await Promise.all(
    ['', POST, `${POST}Content-Length: 9\r\n\r\n{`].map((start) => dial(server.url, start)),
  );
  const trickling = await Promise.all(
    [`${POST}X-Slow: `, `${POST}Content-Length: 9999\r\n\r\n`].map((start) =>
      dial(server.url, start),
    ),
  );
  const trickle = setInterval(() => {
    for (const { socket, heard } of trickling) if (!heard()) socket.write(' ');
  }, 700);
  atEnd(() => clearInterval(trickle));

  expect(fate(await server.post('/v1/slots/sessions'))).toBe(201);
  for (const { answer } of [...stalled, ...trickling]) {
    const [head, body] = (await answer).split('\r\n\r\n');
    expect(head).toMatch(/^HTTP\/1.1 408 .*application\/problem\+json/s);
    expect(JSON.parse(body).code).toBe('request_timeout');
    expect(schemaFault({ $ref: '#/components/schemas/Problem' }, JSON.parse(body))).toBeNull();
  }
  expect(await server.stop()).toBe(0);
  expect(server.output()).not.toContain('"level":"error"');
});
