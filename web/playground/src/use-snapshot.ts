import { UmpireError } from "@umpire/client";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Action, PlaygroundRequest, Snapshot, Step } from "./generated/playground";
import { ask } from "./server";

export interface Director {
  snapshot: Snapshot | undefined;
  /** The snapshot's history, then the steps that have been stepped back from. */
  steps: Step[];
  problem: string;
  /** Each of these resolves to whether it worked. */
  send(request: PlaygroundRequest): Promise<boolean>;
  act(action: Action): Promise<boolean>;
}

/** The step on show is the URL's fragment, so it outlasts a reload of the page or of the games. */
export function useSnapshot(build: string): Director {
  const [shown, setShown] = useState<{ snapshot?: Snapshot; steps: Step[] }>({ steps: [] });
  const [problem, setProblem] = useState("");
  const queue = useRef(Promise.resolve(true));
  const step = () => location.hash.slice(1);

  const run = async (request: PlaygroundRequest) => {
    try {
      const snapshot = (await ask(request)).snapshot as Snapshot;
      const { length } = snapshot.history;
      const id = snapshot.history.at(-1)?.id;
      history.replaceState(null, "", `${location.pathname}#${id}`);
      setShown(({ steps }) => ({
        snapshot,
        steps: [...snapshot.history, ...(steps[length - 1]?.id === id ? steps.slice(length) : [])],
      }));
      setProblem("");
      return true;
    } catch (cause) {
      const error = UmpireError.from(cause);
      setProblem(`${error.code}: ${error.message}`);
      return false;
    }
  };
  // Each request waits for the one before, so two quick moves follow one another and don't branch.
  const enqueue = (request: () => PlaygroundRequest) => {
    queue.current = queue.current.then(() => run(request()));
    return queue.current;
  };
  useEffect(() => {
    if (step()) enqueue(() => ({ type: "show", step: step() }));
  }, [build]);

  return {
    snapshot: shown.snapshot,
    steps: shown.steps,
    problem,
    send: (request) => enqueue(() => request),
    act: (action) => enqueue(() => ({ type: "act", step: step(), action })),
  };
}
