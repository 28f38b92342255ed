import padlock from "game-icon:padlock";
import trophy from "game-icon:trophy-cup";
import { useState } from "preact/hooks";
import type { Options } from "../../generated/number-guess";
import { Choice, Glyph, type OptionsProps, useChange } from "../kit";
import { Arrow } from "./Guesses";
import { parseRange, RangeFields, type RangeText } from "./RangeFields";
import { t } from "./text";

const RANGES = ["1–10", "1–100", "1–1000", "1–9999"];
const TURN_SECONDS = [0, 5, 10, 30, 60];

export const howTo = () => [
  { Picture: () => <Glyph path={padlock} />, text: t("how.hide") },
  { Picture: () => <Arrow answer="higher" />, text: t("how.guess") },
  { Picture: () => <Glyph path={trophy} />, text: t("how.win") },
];

export function OptionsEditor({ options, onChange }: OptionsProps<Options>) {
  // The typed range is shown until the room's range changes while neither field has the focus.
  const [draft, setDraft] = useState<RangeText | null>(null);
  const range = `${options.min}–${options.max}`;
  useChange(range, () => document.activeElement?.closest(".guess-range") || setDraft(null));
  // A match may start at any moment, so each valid range is sent at once.
  const editRange = (text: RangeText) => {
    setDraft(text);
    const parsed = parseRange(text);
    if (parsed) onChange({ ...options, ...parsed });
  };
  const selectRange = (preset: string) => {
    const [min = "", max = ""] = preset.split("–");
    editRange({ min, max });
  };
  return (
    <>
      <Choice
        label={t("options.range")}
        value={range}
        options={RANGES}
        describe={String}
        onChange={selectRange}
      />
      <RangeFields
        options={options}
        text={draft ?? { min: String(options.min), max: String(options.max) }}
        onInput={editRange}
      />
      <Choice
        label={t("options.turn")}
        value={options.turnSeconds}
        options={[...new Set([...TURN_SECONDS, options.turnSeconds])].sort((a, b) => a - b)}
        describe={(seconds) => (seconds ? t("options.seconds", { seconds }) : t("options.noClock"))}
        onChange={(turnSeconds) => onChange({ ...options, ...(draft && parseRange(draft)), turnSeconds })}
      />
    </>
  );
}
