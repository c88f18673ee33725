import type { FastifyReply, FastifyRequest } from 'fastify';
import { invalidParameter, quote } from '../../core/input-error';
import { MATCH_HEADER, VERSION_HEADER } from '../http/headers';

/** `W/` is let through because proxies add it when they compress, and quotes because shells drop them. */
const ENTITY_TAG = /^(?:W\/)?(?:"([^"]*)"|(\d+))$/;

/** The versions that `If-Match` allows, or `null` for any. */
export function versionsOf({ headers }: FastifyRequest): string[] | null {
  const header = headers['if-match'];
  if (header === undefined || header === '*') return null;
  return header.split(',').map((tag) => {
    const [, quoted, bare] = ENTITY_TAG.exec(tag.trim()) ?? [];
    const version = quoted ?? bare;
    if (version !== undefined) return version;
    throw invalidParameter(
      MATCH_HEADER,
      `must be a version in quotes, such as "3", not ${quote(tag)}`,
    );
  });
}

export function showVersion(reply: FastifyReply, version: number): void {
  reply.header(VERSION_HEADER, `"${version}"`);
}
