import { once } from 'node:events';
import { get } from 'node:http';
import fastify from 'fastify';
import { budgetLargeAnswers } from './large-bodies';
import { MIB } from './sizes';

test('unread answers hold a bounded amount, which is free again once their clients leave', async () => {
  const server = fastify({ forceCloseConnections: true });
  const answer = Buffer.alloc(30 * MIB);
  budgetLargeAnswers(server);
  server.get('/large', () => answer).get('/small', () => 'small');
  server.setErrorHandler(({ code }, _request, reply) => reply.code(503).send(code));
  const url = await server.listen({ host: '127.0.0.1', port: 0 });
  const ask = async (path) => (await once(get(url + path, { agent: false }), 'response'))[0];
  try {
    const unread = [await ask('/large'), await ask('/large')];
    const all = [...unread, await ask('/large'), await ask('/small')];
    expect(all.map(({ statusCode }) => statusCode)).toEqual([200, 200, 503, 200]);
    await once(unread[0].resume(), 'end');
    expect((await ask('/large')).statusCode).toBe(200);
  } finally {
    await server.close();
  }
});
