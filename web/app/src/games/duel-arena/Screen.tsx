import "./world.css";
import { useState } from "preact/hooks";
import { EndCard, useChange } from "../kit";
import { Dock } from "./dock/Dock";
import { ChallengeCard } from "./overlay/ChallengeCard";
import { Countdown } from "./overlay/Countdown";
import { Feed } from "./overlay/Feed";
import { Guide } from "./overlay/Guide";
import { Hud } from "./overlay/Hud";
import { InviteDialog, Noticeboard } from "./overlay/Noticeboard";
import { ForfeitDialog, PlayerDialog } from "./overlay/people";
import { Results } from "./overlay/Result";
import { Bank } from "./sheets/Bank";
import { isSetUp, SetUp } from "./sheets/SetUp";
import { Minimap } from "./stage/Minimap";
import { Stage } from "./stage/Stage";
import { useArrows } from "./use-arrows";
import { useSounds } from "./use-sounds";
import { useWorldOf } from "./use-world";
import { type Popup, WorldContext, type WorldProps } from "./world";

export function Screen(props: WorldProps) {
  return props.match.outcome ? <EndCard /> : <LiveWorld {...props} />;
}

function LiveWorld(props: WorldProps) {
  const [popup, open] = useState<Popup | null>(null);
  const world = useWorldOf(props, open);
  const { view, bout, invitation } = world;
  const { me, duel } = view;

  useChange(duel?.state, () => open(null));
  useChange(invitation?.expires, () => invitation && open(null));
  useSounds(world);

  const sheet =
    (me && duel && isSetUp(duel) && <SetUp me={me} duel={duel} />) ||
    (me?.atBank && popup?.type === "bank" && <Bank me={me} />);
  useArrows(world, !sheet && (!duel || duel.state === "FIGHTING"));

  return (
    <WorldContext.Provider value={world}>
      <div class="world" data-state={duel?.state}>
        <div class="world-stage">
          <Stage key={world.isPrivate} />
          {sheet || (
            <div class="world-overlay">
              {bout ? (
                <Hud key={bout.duel} bout={bout} />
              ) : (
                <div class="world-corners">
                  <Noticeboard canInvite={!!me && !invitation} />
                  <Minimap />
                </div>
              )}
              <Feed />
              {!view.unseenResult && <ChallengeCard />}
              <Guide />
            </div>
          )}
        </div>
        {props.mode !== "table" && <Dock crowded={!!sheet} />}
      </div>
      {duel && bout && <Countdown bout={bout} />}
      {popup?.type === "player" && <PlayerDialog seat={popup.seat} />}
      {popup?.type === "forfeit" && <ForfeitDialog />}
      {popup?.type === "invite" && <InviteDialog />}
      <Results isReopened={popup?.type === "result"} />
    </WorldContext.Provider>
  );
}
