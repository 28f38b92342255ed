import "./choice.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly T[];
  describe(option: T): ComponentChildren;
  onChange(option: T): void;
}

/** One of a few options, all in sight. */
export function Choice<T extends string | number>({
  label,
  value,
  options,
  describe,
  onChange,
}: ChoiceProps<T>) {
  const group = useId();
  return (
    <fieldset>
      <legend class="label">{label}</legend>
      <div class="choice">
        {options.map((option) => (
          <label key={option}>
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            {describe(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  label: ComponentChildren;
  hint?: string;
  on: boolean;
  onChange(on: boolean): void;
}

export function Switch({ label, hint, on, onChange }: SwitchProps) {
  return (
    <button type="button" class="switch" role="switch" aria-checked={on} onClick={() => onChange(!on)}>
      <span>
        {label}
        {hint && <small class="muted">{hint}</small>}
      </span>
      <i />
    </button>
  );
}
