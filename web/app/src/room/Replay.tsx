import type { Match, Outcome } from "@umpire/client";
import { useEffect, useState } from "preact/hooks";
import { rooms } from "#rooms";
import { loadGame } from "../games/registry";
import { useKeys } from "../site/hooks";
import { useLoad } from "../site/use-load";
import { explain, t } from "../text";
import { summarizeNames } from "../text/names";
import { verdict } from "../text/verdict";
import { Button } from "../ui/Button";
import { Proof } from "./Proof";
import { useSession } from "./session";

const STEP_MS = 1_000;

/** A finished match on the game's own screen, step by step, as this viewer saw it. */
export function Replay({ matchId, onClose }: { matchId: string; onClose(): void }) {
  const { room, game: roomGame, you, seat, token } = useSession();
  const { value: replay, error } = useLoad(async () => {
    const { frames, version, unavailable } = await rooms.replay(matchId, token);
    const { game } = await loadGame(room.game, version);
    const stills = frames.map(
      (frame) => ({ ...frame, yourMove: false, timeLeftMs: null, receivedAt: 0 }) as Match,
    );
    const isUnavailable = unavailable != null;
    const stops = isUnavailable ? stills : (game.replay?.stops(stills) ?? stills);
    return { game, isUnavailable, frames: stops, outcome: frames.at(-1)?.outcome };
  }, [matchId]);
  const { game, frames, isUnavailable } = replay ?? { game: roomGame, frames: [], isUnavailable: false };
  const [step, setStep] = useState(0);
  const [paused, setPaused] = useState(false);
  const last = frames.length - 1;
  const playing = !paused && step < last;
  const stepMs = game.replay?.stepMs ?? STEP_MS;
  useEffect(() => {
    if (!playing) return undefined;
    const timer = setTimeout(() => setStep(step + 1), step === 0 ? STEP_MS : stepMs);
    return () => clearTimeout(timer);
  }, [playing, step, stepMs]);

  const seek = (to: number) => {
    setPaused(true);
    setStep(Math.max(0, Math.min(last, to)));
  };
  const toggle = () => {
    setPaused(playing);
    if (step === last) setStep(0);
  };
  useKeys({ ArrowLeft: () => seek(step - 1), ArrowRight: () => seek(step + 1), Escape: onClose });

  const describeOutcome = (outcome: Outcome) =>
    outcome.winners.length > 0
      ? t("end.winners", { count: outcome.winners.length, names: summarizeNames(outcome.winners.map(seat)) })
      : verdict(outcome, null, String);
  const match = frames[step];
  const position = match ? t("replay.position", { step: step + 1, steps: frames.length }) : t("site.loading");
  return (
    <>
      {replay?.outcome && (
        <p class="notice replay-result">{t("replay.result", { result: describeOutcome(replay.outcome) })}</p>
      )}
      {isUnavailable && (
        <p class="notice" role="status">
          {t("replay.unavailable")}
        </p>
      )}
      {match?.view !== undefined && (
        <game.Screen room={room} match={match} you={you} mode="replay" seat={seat} move={async () => false} />
      )}
      <section class="replay-bar panel" aria-label={t("end.replay")}>
        <Button icon="back" label={t("replay.back")} onClick={() => seek(step - 1)} />
        <Button
          kind="primary"
          icon={playing ? "pause" : "play"}
          label={t(playing ? "replay.pause" : "replay.play")}
          onClick={toggle}
        />
        <Button icon="forward" label={t("replay.forward")} onClick={() => seek(step + 1)} />
        <label>
          {error ? explain(error) : position}
          <input
            type="range"
            min={0}
            max={last}
            value={step}
            onInput={(event) => seek(event.currentTarget.valueAsNumber)}
          />
        </label>
        <Button kind="quiet" icon="close" label={t("replay.close")} onClick={onClose} />
      </section>
      <Proof />
    </>
  );
}
