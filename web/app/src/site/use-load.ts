import { UmpireError } from "@umpire/client";
import { useEffect, useState } from "preact/hooks";

const RETRY_MS = 2_000;

export interface Loaded<T> {
  value?: T;
  error?: unknown;
}

/**
 * Runs `load` whenever `inputs` change, and again while the server is only out of reach. The previous error
 * stays during a retry, unless `load` calls `clearError`.
 */
export function useLoad<T>(load: (clearError: () => void) => Promise<T>, inputs: unknown[]): Loaded<T> {
  const key = JSON.stringify(inputs);
  const [result, setResult] = useState<Loaded<T> & { key?: string }>({});
  useEffect(() => {
    let wanted = true;
    const run = async () => {
      const outcome: Loaded<T> = await load(() => wanted && setResult({ key })).then(
        (value) => ({ value }),
        (error) => ({ error }),
      );
      if (!wanted) return;
      setResult({ key, ...outcome });
      if (outcome.error instanceof UmpireError && outcome.error.passing) setTimeout(run, RETRY_MS);
    };
    void run();
    return () => {
      wanted = false;
    };
  }, [key]);
  return result.key === key ? result : {};
}
