import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { Refusal } from './client';

export interface Loaded<T> {
  readonly data?: T;
  readonly refusal?: Refusal;
}

/** Loads again whenever `key` changes, and never gives another key's answer. `null` loads nothing. */
export function useLoad<T>(key: string | null, load: () => Promise<T>): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T> & { key: string }>();
  const start = useEffectEvent(load);
  useEffect(() => {
    if (key === null) return;
    let wanted = true;
    void start()
      .then(
        (data) => ({ data }),
        (error: unknown) => ({ refusal: Refusal.from(error) }),
      )
      .then((result) => {
        if (wanted) setLoaded({ key, ...result });
      });
    return () => {
      wanted = false;
    };
  }, [key]);
  return loaded?.key === key ? loaded : {};
}

export interface Task {
  readonly busy: boolean;
  readonly refusal: Refusal | null;
  /** Does nothing while an earlier run is under way. */
  readonly run: (work: () => Promise<unknown>) => void;
}

/** A double tap can outlast a fast answer, and touch screens do not always report it as one. */
const DOUBLE_TAP_MS = 300;

export function useTask(): Task {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);

  async function run(work: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setRefusal(null);
    const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
    try {
      await work();
      await pause;
    } catch (error) {
      setRefusal(Refusal.from(error));
    }
    running.current = false;
    setBusy(false);
  }
  return { busy, refusal, run: (work) => void run(work) };
}

interface Page<T> {
  data: T[];
  nextCursor: string | null;
}

/** A list that grows a page at a time. `more` is `null` at its end. */
export function usePages<P extends Page<unknown>>(
  key: string,
  load: (cursor?: string) => Promise<P>,
) {
  const { data: first, refusal } = useLoad(key, load);
  const [later, setLater] = useState<{ after?: P; pages: P[] }>({ pages: [] });
  const task = useTask();
  const rest = later.after === first ? later.pages : [];
  const cursor = (rest.at(-1) ?? first)?.nextCursor;
  const loadMore = async (from: string) =>
    setLater({ after: first, pages: [...rest, await load(from)] });
  return {
    first,
    rows: (first ? [first, ...rest] : []).flatMap((page) => page.data) as P['data'],
    refusal: refusal ?? task.refusal,
    more: cursor ? () => task.run(() => loadMore(cursor)) : null,
  };
}
