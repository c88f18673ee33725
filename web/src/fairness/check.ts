import { api, at, call } from '../api/client';
import type { Session } from '../api/types';
import { sha256 } from '../lib/crypto';
import { count, money } from '../lib/format';
import { GAMES } from '../api/games';
import { hashSeen } from './hashes';

export type Checked = Pick<Session, 'id' | 'game' | 'net'>;

export interface Finding {
  /** `unknown` when this browser lacks what the check needs. */
  readonly outcome: 'pass' | 'fail' | 'unknown';
  readonly title: string;
  readonly detail: string;
}

/** Checks a closed ranked game session against the server's commitment, and replays it. */
export async function checkFairness({ id, game, net }: Checked) {
  const record = await call(api.GET(`/v1/${game}/sessions/{id}/record`, at({ id })));
  const replay = await call(api.POST(`/v1/${game}/replays`, { body: record }));
  const serverSeed = record.fairness?.serverSeed ?? '';
  const hash = sha256(serverSeed);
  const { currency } = GAMES[game];

  const sameRounds = replay.verdict.matches && replay.net === net;
  const rounds: Finding = {
    outcome: sameRounds ? 'pass' : 'fail',
    title: sameRounds
      ? 'Every round follows from that seed'
      : 'The rounds do not follow from that seed',
    detail: replay.verdict.matches
      ? `A replay of ${count(replay.rounds.length, 'round')} nets ${money(replay.net, currency)}, and you netted ${money(net, currency)}.`
      : `A replay first differs at ${replay.verdict.pointer ?? ''}.`,
  };
  return { record, serverSeed, hash, findings: [commitment(hash, hashSeen(id)), rounds] };
}

function commitment(hash: string, seen: string | undefined): Finding {
  if (seen === undefined) {
    return {
      outcome: 'unknown',
      title: 'This browser did not see the game begin',
      detail: 'Check on the device that you played on: it kept the hash that the server published.',
    };
  }
  return hash === seen
    ? {
        outcome: 'pass',
        title: 'The server kept to its seed',
        detail:
          'This browser hashed the revealed seed, and got the hash that it saved when the game opened here.',
      }
    : {
        outcome: 'fail',
        title: 'The server changed its seed',
        detail: `The hash that this browser saved was ${seen}.`,
      };
}
