import { useState } from "preact/hooks";

export interface Action {
  busy: boolean;
  /** Why the last run failed, until the next begins. */
  error: unknown;
  /** Does nothing while an earlier run is going, so a double tap counts once. */
  run(work: () => Promise<unknown>): Promise<void>;
}

export function useAction(): Action {
  const [{ busy, error }, set] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const run = async (work: () => Promise<unknown>) => {
    if (busy) return;
    set({ busy: true });
    await work().then(
      () => set({ busy: false }),
      (error) => set({ busy: false, error }),
    );
  };
  return { busy, error, run };
}
