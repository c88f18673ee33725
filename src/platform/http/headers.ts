export const KEY_HEADER = 'Idempotency-Key';
export const MATCH_HEADER = 'If-Match';
export const VERSION_HEADER = 'ETag';
export const REPLAYED_HEADER = 'Idempotent-Replayed';

/** For an answer that is sent as ready bytes. */
export const JSON_TYPE = 'application/json; charset=utf-8';
