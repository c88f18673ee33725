/** Ids are stored as UUIDs, and shown as a prefix that says what they name and 32 hex digits. */
export type IdPrefix = 'ses' | 'ply' | 'led' | 'con';

export function formatId(prefix: IdPrefix, uuid: string): string {
  return `${prefix}_${uuid.replaceAll('-', '')}`;
}

const ID = /^([a-z]{3})_([\da-f]{8})([\da-f]{4})([\da-f]{4})([\da-f]{4})([\da-f]{12})$/;

export function readId(prefix: IdPrefix, id: string): string | undefined {
  const [, found, ...groups] = ID.exec(id) ?? [];
  return found === prefix ? groups.join('-') : undefined;
}
