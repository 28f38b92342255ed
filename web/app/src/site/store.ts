import { useLayoutEffect, useState } from "preact/hooks";
import { isStatic, online, serverUrl } from "./hosting";

/** A value that components can watch. */
export class Store<T> {
  private readonly watchers = new Set<(value: T) => void>();

  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    for (const watcher of this.watchers) watcher(value);
  }

  watch(watcher: (value: T) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }
}

/** Sites under different sub-paths share an origin's storage, and a token must reach only its own server. */
function scope(): string {
  const { pathname } = new URL(document.baseURI);
  return isStatic ? `${pathname}:${online ? serverUrl : "solo"}` : pathname;
}

/**
 * A store that survives reloads and is shared by tabs. Where storage is refused, it lasts for the page.
 * What is stored is ignored unless it is `sound`: by default, of the same kind as `initial`.
 */
export function saved<T>(
  name: string,
  initial: T,
  sound = (stored: T) => initial === null || stored?.constructor === initial?.constructor,
): Store<T> {
  const key = `umpire:${scope()}:${name}`;
  const read = (): T =>
    attempt(() => {
      const stored: T = JSON.parse(localStorage.getItem(key) ?? "null");
      return sound(stored) ? stored : undefined;
    }) ?? initial;
  const store = new Store(read());
  store.watch((value) => attempt(() => localStorage.setItem(key, JSON.stringify(value))));
  addEventListener("storage", (event) => event.key === key && store.set(read()));
  return store;
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function useStore<T>(store: Store<T>): T {
  const [, setValue] = useState(() => store.value);
  useLayoutEffect(() => {
    setValue(() => store.value);
    return store.watch((value) => setValue(() => value));
  }, [store]);
  return store.value;
}
