import { QueryClient, useInfiniteQuery, useMutation, useQuery } from '@tanstack/react-query';
import { useRef } from 'react';
import { api, call } from './client';
import { login } from './login';
import { Refusal } from './refusal';
import type { Player } from './types';

// `persistentFetch` does the retrying, and a classroom's server may answer with no internet.
export const queries = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: 'always', gcTime: 0, staleTime: Infinity },
    mutations: { networkMode: 'always' },
  },
});

// Clears the cache when the login changes, so that one visitor never sees another's data.
let token = login.get()?.token;
login.subscribe(() => {
  if (token !== login.get()?.token) queries.clear();
  token = login.get()?.token;
});

/** Polling for data that other tabs and players change. Only a visible page polls. */
export const LIVE = { staleTime: 0, refetchInterval: 10_000 };

/** Also brings the saved login's name up to date, because the operator can rename a player. */
export async function loadMe(): Promise<Player> {
  const me = await call(api.GET('/v1/players/me'));
  const { id, name } = me;
  const saved = login.get();
  if (saved?.player.id === id && saved.player.name !== name) {
    login.set({ ...saved, player: { id, name } });
  }
  return me;
}

export const useMe = () => useQuery({ ...LIVE, queryKey: ['me'], queryFn: loadMe });

/** A live list that grows a page at a time. */
export function usePages<Page extends { nextCursor: string | null }>(
  queryKey: readonly string[],
  load: (cursor?: string) => Promise<Page>,
) {
  return useInfiniteQuery({
    ...LIVE,
    queryKey,
    queryFn: ({ pageParam }) => load(pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor,
  });
}

export interface Task {
  readonly busy: boolean;
  readonly refusal: Refusal | null;
  /** Does nothing while an earlier run is under way. */
  readonly run: (work: () => Promise<unknown>) => void;
  /** Forgets the refusal, once the player has changed what caused it. */
  readonly dismiss: () => void;
}

/** A double tap can outlast a fast answer, and touch screens do not always report it as one. */
const DOUBLE_TAP_MS = 300;

export function useTask(): Task {
  // `isPending` comes a render too late for a second click.
  const running = useRef(false);
  const { isPending, error, mutate, reset } = useMutation({
    mutationFn: (work: () => Promise<unknown>) =>
      Promise.all([work(), new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS))]),
    onSettled: () => (running.current = false),
  });
  return {
    busy: isPending,
    refusal: error && Refusal.from(error),
    run(work) {
      if (running.current) return;
      running.current = true;
      mutate(work);
    },
    dismiss() {
      if (error) reset();
    },
  };
}
