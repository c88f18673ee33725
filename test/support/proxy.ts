import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A TCP proxy to a port on loopback, which breaks on request. Without a `target` it hangs up. */
export async function startProxy(target = null) {
  const links = new Set();
  let isBlackHole = false;
  let trap = null;

  function link(client) {
    client.on('error', () => undefined);
    if (!proxy.target) return client.resetAndDestroy();
    const server = connect({ port: proxy.target, host: '127.0.0.1', noDelay: true });
    const pair = { client, server, isSilent: isBlackHole };
    links.add(pair);
    let request = '';
    client.on('data', (chunk) => {
      if (pair.isSilent) return;
      request += chunk.toString('latin1');
      server.write(chunk);
    });
    server.on('data', (chunk) => {
      const isTrapped = trap?.request.test(request) && trap.answer.test(chunk.toString('latin1'));
      request = '';
      if (pair.isSilent) return;
      if (!isTrapped) return client.write(chunk);
      cut(pair);
      trap.sprung();
      trap = null;
    });
    client.on('end', () => pair.isSilent || server.end());
    client.on('close', () => pair.isSilent || cut(pair));
    server.on('error', () => undefined);
    server.on('close', () => pair.isSilent || client.end());
  }

  function cut(pair) {
    links.delete(pair);
    pair.client.destroy();
    pair.server.destroy();
  }

  const listener = createServer({ allowHalfOpen: true, noDelay: true }, link);
  await once(listener.listen(0, '127.0.0.1'), 'listening');

  const proxy = {
    target,
    port: listener.address().port,

    cutAll: () => links.forEach(cut),

    /** Lets the next such request through, and cuts its connection in place of the answer. */
    loseAnswer: (request, answer = /./s) =>
      new Promise((sprung) => (trap = { request, answer, sprung })),

    /** Connections stay open and nothing passes, not even their end. */
    swallowAll() {
      isBlackHole = true;
      for (const pair of links) pair.isSilent = true;
    },

    /** New connections work again. The swallowed ones stay silent, as after a failover. */
    restore: () => void (isBlackHole = false),

    stop() {
      proxy.cutAll();
      listener.close();
    },
  };
  return proxy;
}
