import "./resistance.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { abbreviateNames, EndCard } from "../kit";
import { Dock } from "./Dock";
import { History } from "./History";
import { Notes } from "./Notes";
import { usePicker } from "./picker";
import { rewindMatch } from "./reveals";
import { Summary } from "./Summary";
import { listSeats, type Props } from "./selectors";
import { Table } from "./Table";
import { Tracker } from "./Tracker";
import { useReveal } from "./use-reveal";

export function Screen(shellProps: Props) {
  const { mode } = shellProps;
  const reveal = useReveal(shellProps.match.view, mode !== "replay");
  // Every component gets the rewound match and the abbreviated names, never the shell's.
  const match = reveal ? rewindMatch(shellProps.match, reveal) : shellProps.match;
  const props = { ...shellProps, match, seat: useAbbreviatedSeats(shellProps) };
  const picker = usePicker(props);
  const { view } = match;
  return (
    <div class="res" ref={useTopOffset()} data-mode={mode} data-reveal={reveal?.kind}>
      <div class="res-board" data-phase={view.phase}>
        <Tracker view={view} />
        <Notes {...props} />
        <Table {...props} reveal={reveal} picker={picker} />
        {mode === "live" && !match.outcome && view.me && (
          <Dock {...props} me={view.me} reveal={reveal} picker={picker} />
        )}
      </div>
      {/* The card's buttons can end the match's screen for everyone, so they wait for the roles' reveal. */}
      {!reveal && !(mode === "table" && view.roles) && (
        <EndCard>
          <Summary {...props} />
        </EndCard>
      )}
      <History {...props} />
    </div>
  );
}

function useAbbreviatedSeats({ match, seat }: Props): Props["seat"] {
  const names = listSeats(match.view).map((index) => [index, seat(index).name] as const);
  const labels = useMemo(() => abbreviateNames(new Map(names)), [names.join("\n")]);
  return (index) => ({ ...seat(index), name: labels.get(index) ?? seat(index).name });
}

/** Sets `--top-offset` on the element to its distance from the top of the page, which a notice changes. */
function useTopOffset() {
  const ref = useRef<HTMLDivElement>(null);
  const updateOffset = () =>
    ref.current?.style.setProperty("--top-offset", `${ref.current.getBoundingClientRect().top + scrollY}px`);
  useLayoutEffect(updateOffset);
  useLayoutEffect(() => {
    addEventListener("resize", updateOffset);
    return () => removeEventListener("resize", updateOffset);
  }, []);
  return ref;
}
