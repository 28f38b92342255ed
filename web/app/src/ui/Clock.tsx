import "./clock.css";
import { type Match, timeLeft } from "@umpire/client";
import { useEffect, useState } from "preact/hooks";
import { t } from "../text";

const REDRAW_MS = 100;
const URGENT_SHARE = 0.35;

/** Milliseconds to the deadline, or null with none. The caller renders again ten times a second. */
export function useTimeLeft(match: Match): number | null {
  const [, redraw] = useState(0);
  const left = timeLeft(match);
  const running = Boolean(left) && !match.held;
  useEffect(() => {
    if (!running) return undefined;
    const timer = setInterval(() => redraw((count) => count + 1), REDRAW_MS);
    return () => clearInterval(timer);
  }, [running]);
  return left;
}

/** The match's deadline as a ring that empties over `totalMs`, sized by the font. */
export function Clock({ match, totalMs }: { match: Match; totalMs: number }) {
  const left = useTimeLeft(match);
  if (left === null) return null;
  const seconds = Math.ceil(left / 1000);
  const share = Math.min(1, left / totalMs);
  return (
    <div
      class="clock"
      role="timer"
      aria-label={t("clock.left", { count: seconds })}
      data-urgent={share < URGENT_SHARE}
    >
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="16" pathLength="1" style={{ strokeDashoffset: share - 1 }} />
      </svg>
      {seconds}
    </div>
  );
}
