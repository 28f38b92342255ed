import "./dock.css";
import "./panels.css";
import { useState } from "preact/hooks";
import type { Me } from "../../../generated/duel-arena";
import { Glyph, useChange } from "../../kit";
import { GLYPHS, keysOf } from "../glyphs";
import { t } from "../text";
import { useWorld } from "../world";
import { Gear } from "./Gear";
import { Hotbar } from "./Hotbar";
import { Nearby } from "./Nearby";
import { Pack } from "./Pack";
import { Prayers } from "./Prayers";
import { Tactics } from "./Tactics";
import { useRoomy } from "./use-roomy";

const PANELS = { nearby: Nearby, pack: Pack, gear: Gear, tactics: Tactics, prayer: Prayers };

/** Here the hotbar and an open panel would leave too little of the stage for a fight. */
const SHORT_SCREEN = matchMedia("(height < 38rem)");

type Tab = keyof typeof PANELS;

/** The player's panels. On a phone they fold away at a second tap, and while the stage is `crowded`. */
export function Dock({ crowded }: { crowded: boolean }) {
  const { me } = useWorld().view;
  if (me) return <PlayerDock me={me} crowded={crowded} />;
  return (
    <div class="world-dock">
      <section class="world-panel" aria-label={t("tab.nearby")}>
        <Nearby />
      </section>
    </div>
  );
}

function PlayerDock({ me, crowded }: { me: Me; crowded: boolean }) {
  const { view, bout } = useWorld();
  const fighting = !!view.duel && !!bout;
  const roomy = useRoomy();
  const tabs = keysOf(PANELS).filter((each) => !roomy || each !== "pack");
  const inDuel = roomy ? "tactics" : "pack";
  const fitting = view.duel ? inDuel : "nearby";
  const shouldFold = crowded || (fighting && SHORT_SCREEN.matches);
  const [tab, setTab] = useState<Tab>(fitting);
  const [folded, setFolded] = useState(shouldFold);
  useChange(`${fitting} ${roomy}`, () => setTab(fitting));
  useChange(shouldFold, setFolded);
  const Panel = PANELS[tab];
  const choose = (next: Tab) => {
    setFolded(next === tab && !folded);
    setTab(next);
  };
  return (
    <div class="world-dock" data-folded={folded} data-roomy={roomy}>
      {fighting && <Hotbar me={me} />}

      <nav class="world-tabs" aria-label={t("tab.all")}>
        {tabs.map((each) => (
          <button key={each} type="button" aria-current={each === tab} onClick={() => choose(each)}>
            <Glyph path={GLYPHS[each]} />
            {t(`tab.${each}`)}
          </button>
        ))}
      </nav>
      <section class="world-panel" aria-label={t(`tab.${tab}`)}>
        <Panel me={me} />
      </section>
      {roomy && (
        <section class="world-panel world-always" aria-label={t("tab.pack")}>
          <Pack me={me} />
        </section>
      )}
    </div>
  );
}
