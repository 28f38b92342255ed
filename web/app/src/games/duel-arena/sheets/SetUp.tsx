import { useIsStable } from "../../kit";
import "./set-up.css";
import type { DuelState, Me, MyDuel } from "../../../generated/duel-arena";
import { Button, Glyph, Icon, listOf } from "../../kit";
import { GLYPHS } from "../glyphs";
import { itemName, t, worth } from "../text";
import { PlayerName } from "../ui/PlayerName";
import { Portrait } from "../ui/pictures";
import { useWorld } from "../world";
import { Confirm } from "./Confirm";
import { describeChange } from "./changes";
import { Rules } from "./Rules";
import { Sheet } from "./Sheet";
import { Stakes } from "./Stakes";

const STEPS = ["RULES", "STAKES", "CONFIRMING"] as const satisfies DuelState[];
const SCREENS = { RULES: Rules, STAKES: Stakes, CONFIRMING: Confirm };
/** After any change, Accept rests this long, so that a tap meant for the old terms can't take the new. */
const READING_MS = 1_200;

type Step = (typeof STEPS)[number];

export const isSetUp = (duel: MyDuel): duel is MyDuel & { state: Step } => duel.state in SCREENS;

/** The three screens on which a duel is agreed. */
export function SetUp({ me, duel }: { me: Me; duel: MyDuel & { state: Step } }) {
  const { you, move } = useWorld();
  const read = useIsStable(duel.terms, READING_MS);
  const ready = read && !duel.iAccepted;
  const Body = SCREENS[duel.state];
  const head = (
    <ol class="world-steps">
      {STEPS.map((step) => (
        <li key={step} aria-current={step === duel.state && "step"}>
          {t(`step.${step}`)}
        </li>
      ))}
    </ol>
  );
  const foot = (
    <>
      <Warnings duel={duel} />
      <div class="world-sides" role="status">
        {you !== null && <Side seat={you} accepted={duel.iAccepted} />}
        <Side seat={duel.opponent} accepted={duel.theyAccepted} />
      </div>
      <div class="world-choices">
        <Button onClick={() => move({ type: "cancel" })}>{t("setUp.cancel")}</Button>
        <Button
          kind="primary"
          aria-disabled={!ready}
          onClick={() => ready && move({ type: "accept", terms: duel.terms })}
        >
          {!read && (
            <i key={duel.terms} class="world-reading" style={{ animationDuration: `${READING_MS}ms` }} />
          )}
          {t(duel.iAccepted ? "setUp.waiting" : `accept.${duel.state}`)}
        </Button>
      </div>
    </>
  );
  return (
    <Sheet title={t(`title.${duel.state}`)} head={head} foot={foot}>
      <Body me={me} duel={duel} />
    </Sheet>
  );
}

function Side({ seat, accepted }: { seat: number; accepted: boolean }) {
  const { you } = useWorld();
  return (
    <p data-accepted={accepted}>
      <Portrait seat={seat} />
      {seat === you ? <b class="world-name">{t("you")}</b> : <PlayerName seat={seat} class="world-name" />}{" "}
      <small>
        {accepted && <Icon name="check" />}
        {t(accepted ? "setUp.accepted" : "setUp.deciding")}
      </small>
    </p>
  );
}

/** They stand right over Accept, where nobody can scroll them out of sight. */
function Warnings({ duel }: { duel: MyDuel }) {
  const { name, item } = useWorld();
  const opponent = name(duel.opponent);
  const changes = listOf(duel.changes.map((change) => describeChange(change, duel.theirStakes, item)));
  const warnings = [
    { tone: "change", text: changes && t("change.banner", { name: opponent, changes }) },
    {
      tone: "risk",
      text:
        duel.imbalance && t("warn.imbalance", { mine: worth(duel.myValue), theirs: worth(duel.theirValue) }),
    },
    { tone: "risk", text: duel.noArenaFree && t("error.NO_ARENA_AVAILABLE") },
    {
      tone: "change",
      text:
        duel.gearToBank &&
        duel.state === "CONFIRMING" &&
        t("warn.gearToBank", { items: listOf(duel.gearToBank.map((id) => itemName(item(id)))) }),
    },
  ];
  return (
    <div class="world-warnings" role="alert">
      {warnings.map(
        ({ tone, text }) =>
          text && (
            <p key={text} data-tone={tone}>
              <Glyph path={GLYPHS.warning} />
              {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long one scrolls */}
              <span tabIndex={0}>{text}</span>
            </p>
          ),
      )}
    </div>
  );
}
