import { type KeyboardEvent, useEffect, useRef } from 'react';
import { createStore, type Store, useStore } from './store';

function watch<T>(target: EventTarget, event: string, read: () => T): Store<T> {
  const store = createStore(read());
  target.addEventListener(event, () => store.set(read()));
  return store;
}

export function parseRoute(hash: string) {
  const [page = '', query] = hash.replace(/^#\/?/, '').split('?');
  return { page: page.replace(/\/$/, ''), query: new URLSearchParams(query) };
}

const motionQuery = matchMedia('(prefers-reduced-motion: reduce)');
const reducedMotion = watch(motionQuery, 'change', () => motionQuery.matches);
const windowSize = watch(window, 'resize', () => ({ width: innerWidth, height: innerHeight }));
const route = watch(window, 'hashchange', () => parseRoute(location.hash));

export const useReducedMotion = () => useStore(reducedMotion);
export const useWindowSize = () => useStore(windowSize);
export const useRoute = () => useStore(route);

/** Takes the focus on appearing, for an element that replaces the control that had it. */
export function useFocus<E extends HTMLElement>(wanted = true) {
  const element = useRef<E>(null);
  useEffect(() => {
    if (wanted) element.current?.focus();
  }, [wanted]);
  return element;
}

/** Puts the focus on the page's content, for when the control that had it is gone. */
export function focusMain(): void {
  document.querySelector('main')?.focus({ preventScroll: true });
}

/** A ref that scrolls a notice into view, for one that appears at the edge of a scrolling panel. */
export function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** A held Enter repeats, and each repeat would bet again. */
export function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

export function download(name: string, file: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
