import "./ring.css";
import type { Outcome } from "@umpire/client";
import { useEffect, useRef } from "preact/hooks";
import type { Blow } from "../../generated/link-fight";
import { play, type Sound, seatColour, useChange } from "../kit";
import { animate, CANVAS, IMPACT_MS, type Scene } from "./draw";
import type { FightProps } from "./Screen";
import { t } from "./text";

const FULL_ENERGY = 100;
const THUD: Sound = {
  tones: [{ hz: 190, toHz: 50, at: IMPACT_MS, ms: 200, wave: "square" }],
  buzz: [0, IMPACT_MS, 40],
};
const CLANG: Sound = { tones: [{ hz: 1300, toHz: 1100, at: IMPACT_MS, ms: 140 }] };

interface RingProps extends Pick<FightProps, "seat"> {
  /** Those struck so far. */
  blows: Blow[];
  /** Given only for the last picture. */
  outcome: Outcome | null | undefined;
}

/** One moment of the bout: the fighters, their energy, and the same in words. */
export function Ring({ blows, outcome, seat }: RingProps) {
  const blow = blows.at(-1);
  const energy = (side: number) => blow?.energy[side] ?? FULL_ENERGY;
  const call = callOf({ blow, outcome });
  const moment = `${blows.length} ${call}`;
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    return context ? animate(context, { blow, outcome }) : undefined;
  }, [moment]);
  useChange(moment, () => blow && !outcome && play(blow.hit ? THUD : CLANG));
  const bar = (side: number) => <Energy side={side} name={seat(side).name} energy={energy(side)} />;
  return (
    <div class="fight-ring" style={{ "--impact": `${IMPACT_MS}ms` }}>
      <div class="fight-frame">
        <div class="fight-stage">
          <canvas ref={canvas} {...CANVAS} />
          <div class="fight-hud">
            {bar(0)}
            <span class="tag">{blow ? t("round", { round: blow.round }) : t("versus")}</span>
            {bar(1)}
          </div>
          <b key={moment} class="fight-call" data-call={call} aria-hidden="true">
            {t(`call.${call}`)}
          </b>
        </div>
      </div>
      <p class="fight-commentary" role="status">
        {commentary({ blow, outcome }, seat)}{" "}
        <span class="unseen">
          {t(`call.${call}`)}{" "}
          {blow?.hit &&
            t("say.energy", { name: seat(1 - blow.attacker).name, energy: energy(1 - blow.attacker) })}
        </span>
      </p>
    </div>
  );
}

function Energy({ side, name, energy }: { side: number; name: string; energy: number }) {
  return (
    <div class="fight-energy" style={{ "--seat": seatColour(side), "--left": `${energy}%` }}>
      <meter class="unseen" aria-label={t("energy", { name })} max={FULL_ENERGY} value={energy} />
      <i />
      <b aria-hidden="true">{energy}</b>
      <bdi>{name}</bdi>
    </div>
  );
}

function callOf({ blow, outcome }: Scene) {
  if (outcome) return outcome.reason === "knockout" ? "knockout" : "rounds";
  if (!blow) return "ready";
  return blow.hit ? "hit" : "blocked";
}

function commentary({ blow, outcome }: Scene, seat: FightProps["seat"]): string {
  const winner = outcome?.winners[0];
  if (outcome) return winner === undefined ? t("say.draw") : t("say.winner", { name: seat(winner).name });
  if (!blow) return t("say.ready", { name: seat(0).name });
  return t("say.blow", {
    attacker: seat(blow.attacker).name,
    defender: seat(1 - blow.attacker).name,
    attack: t(blow.attack),
    block: t(blow.block),
  });
}
