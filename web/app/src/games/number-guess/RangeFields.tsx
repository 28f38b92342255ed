import { useId } from "preact/hooks";
import type { Options } from "../../generated/number-guess";
import { digitsOf } from "./Keypad";
import { t } from "./text";

const MIN_RANGE_SIZE = 10;

/** The text of the fields for `min` and `max`. */
export type RangeText = Record<"min" | "max", string>;

/** Returns undefined if the server would refuse the range. `digitsOf` limits each end to 9999. */
export function parseRange(text: RangeText): Pick<Options, "min" | "max"> | undefined {
  const [min, max] = [Number(text.min), Number(text.max)];
  return min >= 1 && max - min + 1 >= MIN_RANGE_SIZE ? { min, max } : undefined;
}

interface RangeFieldsProps {
  /** The room's options, which stay in effect while `text` is invalid. */
  options: Options;
  text: RangeText;
  onInput(text: RangeText): void;
}

export function RangeFields({ options, text, onInput }: RangeFieldsProps) {
  const errorId = useId();
  const isInvalid = !parseRange(text);
  return (
    <div class="guess-range">
      {(["min", "max"] as const).map((field) => (
        <label key={field}>
          <span class="label">{t(`options.${field}`)}</span>
          <input
            class="field"
            inputMode="numeric"
            autocomplete="off"
            value={text[field]}
            aria-invalid={isInvalid}
            aria-describedby={errorId}
            onInput={({ currentTarget }) => onInput({ ...text, [field]: digitsOf(currentTarget.value) })}
          />
        </label>
      ))}
      <p id={errorId} class="problem" role="status">
        {isInvalid && `${t("error.BAD_REQUEST")} ${t("options.inEffect", options)}`}
      </p>
    </div>
  );
}
