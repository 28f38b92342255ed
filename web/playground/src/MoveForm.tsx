import { useState } from "preact/hooks";
import { Field } from "../../app/src/forms/Field";
import { blank, type Schema, type Schemas } from "../../app/src/forms/schema";

export interface MoveTypes {
  game: string;
  schemas: Schemas;
}

interface MoveFormProps extends MoveTypes {
  verb: string;
  optional?: boolean;
  onSubmit(move: unknown): void;
}

export function MoveForm({ game, schemas, verb, optional, onSubmit }: MoveFormProps) {
  const own = schemas[`${game}.Move`] ?? {};
  const schema: Schema = optional ? { anyOf: [own, { type: "null" }] } : own;
  const [move, setMove] = useState(() => blank(schema, schemas));
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(move);
      }}
    >
      <Field label="move" schema={schema} all={schemas} value={move} onChange={setMove} />
      <button type="submit" class="button primary">
        {verb}
      </button>
    </form>
  );
}
