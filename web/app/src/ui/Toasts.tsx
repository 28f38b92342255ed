import "./toasts.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Store, useStore } from "../site/store";

const SHOWN_MS = 3_500;
const MOST = 3;

interface Toast {
  id: number;
  text: string;
  tone: "news" | "problem";
}

const toasts = new Store<Toast[]>([]);
let nextId = 0;

/** Shows a line for a moment, and reads it out. Returns a function that removes it early. */
export function toast(text: string, tone: Toast["tone"] = "news"): () => void {
  const id = nextId++;
  toasts.set([...toasts.value.filter((shown) => shown.text !== text), { id, text, tone }].slice(-MOST));
  const removeToast = () => toasts.set(toasts.value.filter((shown) => shown.id !== id));
  setTimeout(removeToast, SHOWN_MS);
  return removeToast;
}

export function Toasts() {
  const shown = useStore(toasts);
  const layer = useRef<HTMLDivElement>(null);
  // The popover shown last is on top, so showing it anew lifts it over an open dialog.
  useLayoutEffect(() => {
    if (document.querySelector("dialog[open]")) layer.current?.togglePopover?.(false);
    layer.current?.togglePopover?.(true);
  });
  return (
    <div ref={layer} class="toasts" popover="manual" role="status" aria-atomic="false">
      {shown.map(({ id, text, tone }) => (
        <p key={id} class="toast" data-tone={tone}>
          {text}
        </p>
      ))}
    </div>
  );
}
