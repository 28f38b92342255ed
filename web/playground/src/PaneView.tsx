import type { Match, Room, SeatPart } from "@umpire/client";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { PageView } from "../../app/src/pages/PageView";
import type { Page } from "../../app/src/pages/page";
import type { Pane } from "./generated/playground";
import { MoveForm, type MoveTypes } from "./MoveForm";
import { pretty } from "./pretty";
import type { Director } from "./use-snapshot";

interface PaneProps extends MoveTypes, Pick<Director, "act"> {
  pane: Pane;
  bots: string[];
  page: Page | undefined;
}

/** All that one viewer has been sent, and all that they can do. */
export function PaneView(props: PaneProps) {
  const { pane, page } = props;
  const { player, online, room, match } = pane;
  const title = player == null ? "Spectator" : `Player ${player}`;
  return (
    <section class="panel stack" aria-label={title}>
      <div class="row">
        <h3>{title}</h3>
        {player != null && <span class="tag">{room.you == null ? "no seat" : `seat ${room.you}`}</span>}
        {!online && <span class="tag">offline</span>}
        {online && match.yourMove && <span class="tag bright">to move</span>}
      </div>
      {player != null && room.you != null && !match.outcome && <Controls {...props} player={player} />}
      {page && match.view != null && (
        <details open>
          <summary>Page</summary>
          <Drawn {...props} page={page} />
        </details>
      )}
      <pre>{pretty(match.view)}</pre>
    </section>
  );
}

function Drawn({ pane, page, act }: PaneProps & { page: Page }) {
  const { player, room, match } = pane;
  const [crash, retry] = useErrorBoundary();
  useEffect(retry, [pane, page]);
  if (crash) return <p class="problem">The page threw: {String(crash)}</p>;
  return (
    <PageView
      page={page}
      room={room as Room}
      match={match as Match}
      you={room.you ?? null}
      mode="live"
      seat={(number) => ({ name: `Player ${number}` }) as SeatPart}
      move={async (move) => player != null && act({ type: "play", player, move })}
    />
  );
}

function Controls({ game, schemas, pane, bots, player, act }: PaneProps & { player: number }) {
  const { online, match } = pane;
  return (
    <>
      <MoveForm
        game={game}
        schemas={schemas}
        verb="Move"
        onSubmit={(move) => act({ type: "play", player, move })}
      />
      <div class="row fill">
        {bots.map((level) => (
          <button
            key={level}
            type="button"
            class="button"
            disabled={!online || !match.yourMove}
            onClick={() => act({ type: "askBot", player, level })}
          >
            Bot: {level}
          </button>
        ))}
        <button
          type="button"
          class="button"
          onClick={() => act({ type: "connect", player, online: !online })}
        >
          {online ? "Go offline" : "Come back"}
        </button>
        <button type="button" class="button" onClick={() => act({ type: "leave", player })}>
          Leave
        </button>
      </div>
    </>
  );
}
