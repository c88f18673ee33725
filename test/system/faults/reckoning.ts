// Holds what the clients were told against what the service has kept. Each check gives complaints.
import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import { cents, ok } from '../../support/client';
import { trifecta } from '../rig';
import { isPlayed, isRefill } from './crowd';

const REPEATS_A_CLIENT = 15;

/** A whole crowd's replays would not fit in the server's queue. */
const inTurn = pLimit(12);

const show = (value) => JSON.stringify(value)?.slice(0, 300);

function compare(what, kept, told) {
  return isDeepStrictEqual(kept, told) ? [] : [`${what}: kept ${show(kept)}, told ${show(told)}`];
}

/** Sends the crowd home, checks it through `server`, stops the servers, and audits the database. */
export async function reckon(crowd, { server, stop, database }) {
  await crowd.leave();
  const complaints = await Promise.all([
    ...crowd.gamblers.map((gambler) => inTurn(checkGambler, server, gambler)),
    ...crowd.players.map((player) => checkPlayer(server, player, crowd.gamblers)),
  ]);
  await stop();
  const sessions = crowd.gamblers.flatMap(sittingsOf).length;
  const { status, stdout } = await trifecta(['audit'], database);
  const clean = `Clean: ${crowd.players.length} players and ${sessions} game sessions agree with the logs.\n`;
  return [
    ...crowd.surprises,
    ...complaints.flat(),
    ...compare('the audit', [status, stdout], [0, clean]),
  ];
}

/** A client's answers, one list for each game session, by version. */
function sittingsOf({ acknowledged }) {
  const sittings = {};
  for (const told of acknowledged) {
    if (!isRefill(told)) (sittings[told.answer.id] ??= []).push(told.answer);
  }
  return Object.values(sittings).map((answers) => answers.sort((a, b) => a.version - b.version));
}

async function checkGambler(server, gambler) {
  const client = server.with({ token: gambler.role.token });
  const complaints = [];
  for (const answers of sittingsOf(gambler))
    complaints.push(...(await checkSitting(client, answers)));
  if (gambler.role.usesKeys) complaints.push(...(await checkRepeats(gambler)));
  return complaints;
}

async function checkSitting(client, answers) {
  const last = answers.at(-1);
  const path = `/v1/${last.game}/sessions/${last.id}`;
  const { status, body: kept } = await client.get(path);
  if (status !== 200) return [`${path} is lost`];

  const versions = Array.from({ length: kept.version + 1 }, (_, version) => version);
  // A ranked game session shows its player's wallet and counted rounds, which have moved on.
  const { balance, countedRoundsLeft } = last.mode === 'ranked' ? last : kept;
  const complaints = [
    ...compare(
      `the actions of ${path}`,
      versions,
      answers.map(({ version }) => version),
    ),
    ...compare(path, { ...kept, balance, countedRoundsLeft }, last),
  ];
  if (complaints.length > 0 || kept.status === 'open') return complaints;

  const record = ok(await client.get(`${path}/record`));
  const { verdict, net } = ok(await client.post(`/v1/${last.game}/replays`, record));
  const rounds = new Map(answers.filter(isPlayed).map(({ round }) => [round.number, round]));
  return [
    ...compare(`the rounds of ${path}`, record.rounds, [...rounds.values()]),
    ...compare(`the replay of ${path}`, [verdict.matches, net], [true, last.net]),
  ];
}

/** Keys from all through the run must still give their first answers. */
async function checkRepeats(gambler) {
  const step = Math.ceil(gambler.acknowledged.length / REPEATS_A_CLIENT);
  const complaints = [];
  for (const { request, answer } of gambler.acknowledged.filter((_, index) => index % step === 0)) {
    const { body, headers } = await gambler.insist(request);
    const again = [headers['idempotent-replayed'], body];
    complaints.push(...compare(`a repeat of ${request.path}`, again, ['true', answer]));
  }
  return complaints;
}

async function checkPlayer(server, { name, token }, gamblers) {
  const client = server.with({ token });
  const own = gamblers.filter(({ role }) => role.token === token);
  const refills = own.flatMap(({ acknowledged }) => acknowledged.filter(isRefill));
  const lastAnswers = own.flatMap(sittingsOf).map((answers) => answers.at(-1));
  const grants = (await client.all('/v1/players/me/ledger')).filter(({ kind }) => kind === 'grant');
  const sum = (amounts) => amounts.reduce((total, amount) => total + cents(amount), 0);
  const ids = (sessions) => sessions.map(({ id }) => id).sort();
  return [
    ...compare(`the refills of ${name}`, grants.length - 1, refills.length),
    ...compare(
      `the game sessions of ${name}`,
      ids(await client.all('/v1/players/me/sessions')),
      ids(lastAnswers),
    ),
    ...compare(
      `the balance of ${name}`,
      cents(await client.balance()),
      sum(grants.map(({ amount }) => amount)) + sum(lastAnswers.map(({ net }) => net)),
    ),
  ];
}
