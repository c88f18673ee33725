// The bare baseline: Fastify and pg, one unprepared read and one write for a pull, and no checks.
import Fastify from 'fastify';
import pg from 'pg';
import { apply } from '../../dist/core/apply.js';
import { slots } from '../../dist/games/slots/rules/slots.js';
import { READ, WRITE } from './baseline-sql.mjs';

// The default pool of 10 serves 32 clients a little faster than a pool of 32 does.
const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
const server = Fastify();

server.post('/v1/slots/sessions/:id/pulls', async ({ params, body }) => {
  const id = params.id.slice('ses_'.length);
  const [row] = (await pool.query(READ, [id])).rows;
  const before = { ...row, balance: Number(row.balance), net: Number(row.net), closeReason: null };
  const action = { type: 'pull', wager: Math.round(body.wager * 100) };
  const { table, wagered, paid, finished } = apply(slots, before, action);
  const { state, generator, balance, net, version } = table;
  const values = [
    id,
    before.version,
    state,
    generator,
    balance,
    net,
    wagered,
    paid,
    action,
    finished,
  ];
  if ((await pool.query(WRITE, values)).rowCount !== 1) throw new Error('The pull was not stored.');
  return { id, version, balance, round: finished };
});

server.get('/metrics', async () => `process_resident_memory_bytes ${process.memoryUsage.rss()}\n`);

console.error(
  `The baseline is listening on ${await server.listen({ host: '127.0.0.1', port: 0 })}`,
);
