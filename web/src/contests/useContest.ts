import { useEffect, useState } from 'react';
import { api, API_URL, at, call } from '../api/client';
import { Refusal } from '../api/refusal';
import type { Contest } from '../api/types';

const PAUSE_MS = 5000;
/** The service sends a heartbeat every 15 seconds, so this is two missed in a row. */
const SILENCE_MS = 35_000;

/** Adds jitter, so that a room's phones do not all reconnect at once. */
const spread = (ms: number) => ms + PAUSE_MS * Math.random();

/** The latest known state of a contest. Its times are on this device's clock, which may be wrong. */
export interface Live {
  readonly contest: Contest;
  /** When the present step was first shown. */
  readonly shownAt: number;
  /** When the service will advance or end it, whichever is first. `time` is by its own clock. */
  readonly deadline: { readonly at: number; readonly time: string; readonly ends: boolean } | null;
}

function hear(contest: Contest, before: Live | null): Live {
  const { steppedAt, advanceAt, endsAt, serverTime, status, step, lastStep } = contest;
  const local = (time: string | null) =>
    time === null ? Infinity : Date.now() + Date.parse(time) - Date.parse(serverTime);
  // An early end moves `steppedAt` too, and must not show the last step again.
  const cutShort = status === 'finished' && step < lastStep;
  const shownAt = cutShort ? -Infinity : local(steppedAt);
  const ends = local(endsAt) < local(advanceAt);
  const time = ends ? endsAt : advanceAt;
  return {
    contest,
    shownAt: before?.contest.step === step ? before.shownAt : shownAt,
    deadline: status === 'finished' || time === null ? null : { at: local(time), time, ends },
  };
}

/** Follows a contest on one stream. `refresh` is for a change made after the stream has ended. */
export function useContest(id: string) {
  const [live, setLive] = useState<Live | null>(null);
  const [state, setState] = useState<'well' | 'lost' | 'deleted'>('well');
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    const left = new AbortController();
    const { signal } = left;
    const reopen = () => !signal.aborted && setAttempt(attempt + 1);
    // A browser allows six connections to a host across its tabs, so a hidden tab closes its stream.
    document.addEventListener('visibilitychange', reopen, { signal });
    if (document.hidden) return () => left.abort();
    addEventListener('online', reopen, { signal });

    const source = new EventSource(`${API_URL}/v1/contests/${encodeURIComponent(id)}/events`);
    let silence: ReturnType<typeof setTimeout> | undefined;
    const expectMore = () => {
      clearTimeout(silence);
      silence = setTimeout(() => {
        setState('lost');
        reopen();
      }, spread(SILENCE_MS));
    };
    const close = () => {
      clearTimeout(silence);
      source.close();
    };
    expectMore();
    source.addEventListener('heartbeat', expectMore);
    source.onmessage = ({ data }: MessageEvent<string>) => {
      const contest = JSON.parse(data) as Contest;
      setLive((before) => hear(contest, before));
      setState('well');
      if (contest.status === 'finished') close();
      else expectMore();
    };
    source.onerror = async () => {
      setState('lost');
      // EventSource reconnects by itself, except after an error status, which it does not reveal.
      if (source.readyState !== EventSource.CLOSED) return;
      close();
      const answer = await call(api.GET('/v1/contests/{id}', at({ id }))).catch((error: unknown) =>
        Refusal.from(error),
      );
      if (signal.aborted) return;
      if (!(answer instanceof Refusal)) setLive((before) => hear(answer, before));
      else if (answer.code === 'not_found') {
        setState('deleted');
        return;
      }
      setTimeout(reopen, spread(PAUSE_MS));
    };
    return () => {
      left.abort();
      close();
    };
  }, [id, attempt]);

  return { live, state, refresh: () => setAttempt((before) => before + 1) };
}
