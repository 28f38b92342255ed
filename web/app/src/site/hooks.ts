import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** Calls `react` when `value` differs from the last render's, and never for the first. */
export function useChange<T>(value: T, react: (value: T, before: T) => void): void {
  const last = useRef(value);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = value;
    if (!Object.is(before, value)) react(value, before);
  });
}

/** Follows `value` once it has been unchanged for `delayMs`. The first value applies immediately. */
export function useDebounced<T>(value: T, delayMs: number): T {
  const [debounced, setDebounced] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setDebounced(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return debounced;
}

/** Whether `value` has been unchanged for `durationMs`, counted at first from the mount. */
export function useIsStable(value: string | number, durationMs: number): boolean {
  const [stableValue, setStableValue] = useState<typeof value>();
  useEffect(() => {
    const timer = setTimeout(() => setStableValue(value), durationMs);
    return () => clearTimeout(timer);
  }, [value, durationMs]);
  return stableValue === value;
}

/** Shortcuts by `KeyboardEvent.key`; a digit works on any layout. They rest in fields and dialogs. */
export function useKeys(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const action = actions[event.key] ?? actions[event.code.replace(/^Digit/, "")];
      const busy = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
      if (!action || busy || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}
