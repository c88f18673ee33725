import type { FastifyReply, FastifyRequest } from 'fastify';
import { LruMap } from 'toad-cache';
import { readId } from '../ids';
import { sha256 } from '../sha256';
import { ownAuthorization } from './authorization';

const REMEMBERED = 100_000;

/** The id of the player whose token came with a request that has been handled. */
type PlayerOf = (request: FastifyRequest) => string | undefined;

/**
 * The players and the guests' game sessions that earlier answers showed to be real. A request is
 * counted before the database is asked, and a made-up token or id must get no allowance of its own.
 */
export class KnownClients {
  private readonly byProof = new LruMap<string>(REMEMBERED);

  constructor(private readonly playerOf: PlayerOf) {}

  /** Also for a request that was over its limit, whose token was never looked up. */
  playerIn(request: FastifyRequest, { statusCode }: FastifyReply): string | undefined {
    const isUnchecked = statusCode === 429 && ownAuthorization(request) !== undefined;
    return this.playerOf(request) ?? (isUnchecked ? this.of(request) : undefined);
  }

  of(request: FastifyRequest): string | undefined {
    return this.byProof.get(proofOf(request));
  }

  /** Gives whether the answer shows a real visitor. */
  learn(request: FastifyRequest, { statusCode }: FastifyReply): boolean {
    const player = this.playerOf(request);
    const session = statusCode < 300 ? sessionOf(request) : undefined;
    const visitor = player ?? session;
    if (visitor !== undefined) this.byProof.set(proofOf(request), visitor);
    return visitor !== undefined;
  }

  forget(request: FastifyRequest): void {
    this.byProof.delete(proofOf(request));
  }
}

function proofOf(request: FastifyRequest): string {
  const authorization = ownAuthorization(request);
  return authorization === undefined ? (sessionOf(request) ?? '') : sha256(authorization);
}

function sessionOf({ params }: FastifyRequest): string | undefined {
  return readId('ses', (params as { id?: string } | undefined)?.id ?? '');
}
