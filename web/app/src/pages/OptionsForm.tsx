import { Field } from "../forms/Field";
import { resolve, type Schemas } from "../forms/schema";
import type { Game } from "../games/game";

/** The lobby's options as a form made from their schema, or nothing for a game that has none. */
export function optionsForm(game: string, all: Schemas): Game["OptionsEditor"] {
  const schema = all[`${game}.Options`] ?? {};
  if (Object.keys(resolve(schema, all).properties ?? {}).length === 0) return undefined;
  return ({ options, onChange }) => (
    <Field label="" schema={schema} all={all} value={options} onChange={onChange} />
  );
}
