import type { Options } from "../../generated/arena-duel";
import { Choice, Glyph, type OptionsProps } from "../kit";
import { ACTIONS, GLYPHS } from "./actions";
import { DamageTable } from "./DamageTable";
import { t } from "./text";

const ROUND_MS = [3_000, 5_000, 10_000, 20_000];

export const howTo = () =>
  ACTIONS.map((action) => ({
    Picture: () => (
      <span class="duel-swatch" data-action={action}>
        <Glyph path={GLYPHS[action]} />
      </span>
    ),
    text: t(`how.${action}`),
  }));

export function OptionsEditor({ options, onChange }: OptionsProps<Options>) {
  return (
    <>
      <Choice
        label={t("options.round")}
        value={options.roundMs}
        options={[...new Set([...ROUND_MS, options.roundMs])].sort((a, b) => a - b)}
        describe={(ms) => t("options.seconds", { seconds: ms / 1000 })}
        onChange={(roundMs) => onChange({ ...options, roundMs })}
      />
      <DamageTable />
    </>
  );
}
