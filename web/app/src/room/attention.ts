import { useEffect, useState } from "preact/hooks";
import { titleOf } from "../games/registry";
import { useChange, useTitle } from "../site/hooks";
import { play, sounds, unlockAudio } from "../site/sound";
import { t } from "../text";
import { useSession } from "./session";

/** Calls the player back when the game needs them, and keeps the screen awake while it may. */
export function useAttention(): void {
  const { room, match, card, game } = useSession();
  const yourMove = useDelayedFlag(
    match?.yourMove ?? false,
    match?.yourMove ? game.getCueDelayMs?.(match.view) : 0,
  );
  useTitle(yourMove ? `● ${t("room.yourMove")} · ${titleOf(card)}` : `${titleOf(card)} · ${t("site.name")}`);
  useChange(yourMove, () => yourMove && play(sounds.yourMove));
  useChange(room.seats.length, (now, before) => !match && now > before && play(sounds.arrival));
  useWakeLock(!game.correspondence);
  useEffect(() => listenForActivation(unlockAudio), []);
}

/** Returns true from `delayMs` after `flag` becomes true, until it becomes false. */
function useDelayedFlag(flag: boolean, delayMs = 0): boolean {
  const [hasElapsed, setHasElapsed] = useState(false);
  useEffect(() => {
    setHasElapsed(false);
    if (!flag || delayMs === 0) return undefined;
    const timer = setTimeout(() => setHasElapsed(true), delayMs);
    return () => clearTimeout(timer);
  }, [flag, delayMs]);
  return flag && (delayMs === 0 || hasElapsed);
}

/** Calls `listener` at each tap and key press, during which Safari allows what it otherwise refuses. */
function listenForActivation(listener: () => void): () => void {
  const lifetime = new AbortController();
  for (const type of ["click", "keydown"])
    addEventListener(type, listener, { capture: true, signal: lifetime.signal });
  return () => lifetime.abort();
}

/** A browser releases a wake lock when the page is hidden, and may refuse one until the next tap. */
function useWakeLock(isEnabled: boolean): void {
  useEffect(() => {
    if (!isEnabled) return undefined;
    let request: Promise<WakeLockSentinel | undefined> | undefined;
    const clearRequest = () => {
      request = undefined;
      return undefined;
    };
    const requestLock = () => {
      if (document.hidden) return;
      request ??= navigator.wakeLock?.request("screen").then((lock) => {
        lock.addEventListener("release", clearRequest);
        return lock;
      }, clearRequest);
    };
    requestLock();
    const stopListening = listenForActivation(requestLock);
    document.addEventListener("visibilitychange", requestLock);
    return () => {
      stopListening();
      document.removeEventListener("visibilitychange", requestLock);
      void request?.then((lock) => lock?.release());
    };
  }, [isEnabled]);
}
