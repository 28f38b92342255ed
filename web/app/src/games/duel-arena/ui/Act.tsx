import "./act.css";
import type { ComponentChildren } from "preact";
import { Glyph, useKeys } from "../../kit";

interface ActProps {
  glyph: string;
  /** A second, smaller glyph beside the first. */
  emblem?: string;
  /** Its name, where the short one under the picture isn't enough. */
  label?: string;
  on?: boolean;
  /** It won't work now. It can still be pressed, and the server then says why. */
  idle?: boolean;
  tint?: string;
  badge?: string | number;
  shortcut?: string;
  onClick(): void;
  children: ComponentChildren;
}

/** A square button: a picture over a word. */
export function Act({ glyph, emblem, label, on, idle, tint, badge, shortcut, onClick, children }: ActProps) {
  useKeys(shortcut ? { [shortcut]: onClick, [shortcut.toLowerCase()]: onClick } : {});
  return (
    <button
      type="button"
      class="world-act"
      title={label}
      aria-label={label}
      aria-pressed={on}
      aria-keyshortcuts={shortcut}
      data-idle={idle}
      data-badge={badge}
      style={{ "--tint": tint }}
      onClick={onClick}
    >
      <span class="world-act-glyphs">
        <Glyph path={glyph} />
        {emblem && <Glyph path={emblem} />}
      </span>
      <span class="clip">{children}</span>
    </button>
  );
}
