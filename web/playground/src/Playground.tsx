import type { GameInfo } from "@umpire/client";
import { importPage } from "../../app/src/pages/page";
import { useLoad } from "../../app/src/site/use-load";
import type { Snapshot } from "./generated/playground";
import { History } from "./History";
import { MoveForm } from "./MoveForm";
import { NewMatch } from "./NewMatch";
import { PaneView } from "./PaneView";
import { type Build, useBuild } from "./server";
import { type Director, useSnapshot } from "./use-snapshot";

export function Playground() {
  const { build, isTokenRefused } = useBuild();
  if (isTokenRefused) {
    return (
      <main>Open the playground's URL that the server printed when it started. It contains a token.</main>
    );
  }
  return build ? <Workbench build={build} /> : <main aria-busy="true">Waiting for the server…</main>;
}

function Workbench({ build }: { build: Build }) {
  const director = useSnapshot(build.id);
  const { snapshot, problem } = director;
  const game = build.games.find(({ id }) => id === snapshot?.opening.game);
  return (
    <main class="workbench">
      <div class="stack">
        <h1>Playground</h1>
        <NewMatch
          key={`${build.id} ${game?.id}`}
          build={build}
          opening={snapshot?.opening}
          send={director.send}
        />
        {snapshot && <History snapshot={snapshot} director={director} />}
      </div>
      <div class="stack">
        {snapshot && game && <Match build={build} game={game} snapshot={snapshot} director={director} />}
        <p class="problem refusal" role="alert">
          {problem}
        </p>
      </div>
    </main>
  );
}

interface MatchProps {
  build: Build;
  game: GameInfo;
  snapshot: Snapshot;
  director: Director;
}

function Match({ build, game, snapshot, director: { act } }: MatchProps) {
  const page = useLoad(
    async () => (game.page ? importPage(game.id, build.id) : undefined),
    [game.id, build.id],
  );
  const { timeLeftMs, outcome } = snapshot.panes.at(-1)?.match ?? {};
  const form = { game: game.id, schemas: build.schemas };
  return (
    <>
      <div class="row">
        <h2>{game.name}</h2>
        <span class="tag bright" role="status">
          {outcome
            ? `Over: ${outcome.reason}. Winning seats: ${outcome.winners.join(", ") || "none"}`
            : timeLeftMs == null
              ? "No deadline"
              : `${timeLeftMs / 1000} s left`}
        </span>
        {[1, 10].map((seconds) => (
          <button
            key={seconds}
            type="button"
            class="button"
            onClick={() => act({ type: "skip", ms: seconds * 1000 })}
          >
            +{seconds} s
          </button>
        ))}
        <button
          type="button"
          class="button"
          disabled={timeLeftMs == null}
          onClick={() => act({ type: "skip" })}
        >
          Skip to the deadline
        </button>
      </div>
      {outcome?.reason === "rules-error" && (
        <p class="problem">The server's terminal shows what the rules threw.</p>
      )}
      {page.error != null && <p class="problem">The game's page can't be loaded: {String(page.error)}</p>}
      <div class="panes" key={`${build.id} ${game.id}`}>
        {snapshot.panes.map((pane) => (
          <PaneView
            key={pane.player ?? -1}
            {...form}
            pane={pane}
            bots={game.bots}
            page={page.value}
            act={act}
          />
        ))}
        {game.seating === "open" && !outcome && (
          <section class="panel stack" aria-label="Newcomer">
            <h3>Newcomer</h3>
            <MoveForm {...form} optional verb="Join" onSubmit={(move) => act({ type: "join", move })} />
          </section>
        )}
      </div>
    </>
  );
}
