/** Builds a table when it is first asked for, so that loading the engine costs nothing. */
export function once<T extends object>(build: () => T): () => T {
  let built: T | undefined;
  return () => (built ??= build());
}
