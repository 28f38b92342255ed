import type { GameInfo } from "@umpire/client";
import { useState } from "preact/hooks";
import { Field } from "../../app/src/forms/Field";
import type { Schema } from "../../app/src/forms/schema";
import type { Open } from "./generated/playground";
import type { Build } from "./server";

interface NewMatchProps {
  build: Build;
  opening: Open | undefined;
  send(opening: Open): void;
}

function usual({ id, seating, minSeats, options }: GameInfo): Open {
  return { type: "open", game: id, seats: seating === "fixed" ? minSeats : 0, seed: 1, options };
}

export function NewMatch({ build: { games, schemas }, opening, send }: NewMatchProps) {
  // An author's own games come last.
  const info = (id: unknown) => games.find((game) => game.id === id) ?? (games.at(-1) as GameInfo);
  const [draft, setDraft] = useState(opening ?? usual(info(null)));
  const field = (name: keyof Open, schema: Schema = {}) => (
    <Field
      key={`${name === "game" || draft.game}`}
      label={name}
      schema={schema}
      all={schemas}
      value={draft[name]}
      onChange={(value) => setDraft(name === "game" ? usual(info(value)) : { ...draft, [name]: value })}
    />
  );
  return (
    <form
      class="panel stack"
      aria-label="New match"
      onSubmit={(event) => {
        event.preventDefault();
        send(draft);
      }}
    >
      {field("game", { enum: games.map(({ id }) => id) })}
      {field("seats", { type: "integer" })}
      {field("seed", { type: "integer" })}
      {field("options", schemas[`${draft.game}.Options`])}
      <button type="submit" class="button primary">
        Start
      </button>
    </form>
  );
}
