import htm from "htm";
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ScreenProps } from "../games/game";
import type { Page } from "./page";
import "./page.css";

const html = htm.bind(h);

/** Lets an author's page draw one viewer's match. */
export function PageView({ page, room, match, you, mode, seat, move }: ScreenProps & { page: Page }) {
  return (
    <div class="page stack">
      {page.stylesheet && <link rel="stylesheet" href={page.stylesheet} />}
      <page.default
        html={html}
        useState={useState}
        useEffect={useEffect}
        view={match.view}
        options={room.options}
        you={you}
        yourMove={match.yourMove && mode === "live"}
        seats={room.seats}
        name={(number) => seat(number).name}
        move={move}
      />
    </div>
  );
}
