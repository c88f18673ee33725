import { useSyncExternalStore } from 'react';

export interface Store<T> {
  readonly get: () => T;
  readonly set: (value: T) => void;
  readonly subscribe: (listener: () => void) => () => void;
}

/** A value that lives outside React, and that components can watch. */
export function createStore<T>(value: T): Store<T> {
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next) {
      value = next;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** A store that survives a reload. Where the browser refuses storage, it lasts until then. */
export function savedStore<T>(name: string, initial: T, storage = () => localStorage): Store<T> {
  const key = `trifecta.${name}`;
  const read = () => {
    try {
      return (JSON.parse(storage().getItem(key) ?? 'null') as T | null) ?? initial;
    } catch {
      return initial;
    }
  };
  const store = createStore(read());
  addEventListener('storage', (event) => {
    if (event.key === key) store.set(read());
  });
  return {
    ...store,
    set(value) {
      store.set(value);
      try {
        storage().setItem(key, JSON.stringify(value));
      } catch {
        // Private windows and full disks refuse; the value is still in memory.
      }
    },
  };
}

/** A saved choice that each tab makes for itself. A new tab starts from the latest. */
export function tabStore<T>(name: string, initial: T): Store<T> {
  const latest = savedStore(name, initial);
  const own = savedStore(`tab.${name}`, latest.get(), () => sessionStorage);
  // Saved at once, so that a reload does not bring in another tab's choice.
  own.set(own.get());
  return {
    ...own,
    set(value) {
      latest.set(value);
      own.set(value);
    },
  };
}

export interface SavedMap<T> {
  readonly get: (key: string) => T | undefined;
  readonly set: (key: string, value: T) => void;
  readonly subscribe: Store<T>['subscribe'];
}

/** Saved values by key. Only the latest `kept` stay, so that storage never fills. */
export function savedMap<T>(name: string, kept: number): SavedMap<T> {
  const { get, set, subscribe } = savedStore<readonly (readonly [string, T])[]>(name, []);
  return {
    get: (key) => get().find(([saved]) => saved === key)?.[1],
    set(key, value) {
      const others = get().filter(([saved]) => saved !== key);
      set([...others, [key, value] as const].slice(-kept));
    },
    subscribe,
  };
}

export function useSaved<T>(map: SavedMap<T>, key: string): T | undefined {
  return useSyncExternalStore(map.subscribe, () => map.get(key));
}

export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get);
}
