import "./sheet.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface SheetProps {
  title: string;
  head?: ComponentChildren;
  foot: ComponentChildren;
  children: ComponentChildren;
}

/** Covers the canvas, and leaves the dock and the chat in reach. Its foot never moves. */
export function Sheet({ title, head, foot, children }: SheetProps) {
  const body = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // Someone typing in the chat keeps their place.
    if (!document.activeElement?.closest("input")) body.current?.focus();
    body.current?.scrollTo(0, 0);
  }, [title]);
  return (
    <div class="world-sheet">
      <div class="world-sheet-head">
        <h2>{title}</h2>
        {head}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section ref={body} class="world-sheet-body" aria-label={title} tabIndex={0}>
        {children}
      </section>
      <div class="world-sheet-foot">{foot}</div>
    </div>
  );
}
