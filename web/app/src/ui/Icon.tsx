const STROKES = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l5 5 9-11",
  plus: "M12 5v14M5 12h14",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  again: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  people:
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2 20a7 6 0 0 1 14 0M16 4.5a3.5 3.5 0 0 1 0 6M19 15q3 2 3 5",
  clock: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18M12 7v5l3 2",
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3M12 8V4M9 13v2M15 13v2",
  crown: "M5 18L3 7l5 4 4-6 4 6 5-4-2 11z",
  chat: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3",
  help: "M8 8.5a4 4 0 1 1 6 3.5q-2 1-2 3M12 19.5v.1",
  settings: "M4 7h8M18 7h2M4 17h2M12 17h8M15 10a3 3 0 1 0 0-6 3 3 0 0 0 0 6M9 20a3 3 0 1 0 0-6 3 3 0 0 0 0 6",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  send: "M12 20V5M5 11l7-7 7 7",
  tv: "M3 5h18v12H3zM8 21h8",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  eye: "M2 12q10-14 20 0-10 14-20 0M12 14a2 2 0 1 0 0-4 2 2 0 0 0 0 4",
  mute: "M3 9v6h4l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5",
  offline: "M3 3l18 18M2 9l3-2M10 5q7-1 12 4M6 13l3-2M16 12l2 1M9.5 16.5q2.5-1.5 5 0M12 20v.1",
  leave: "M10 4H4v16h6M9 12h12M17 8l4 4-4 4",
};

export type IconName = keyof typeof STROKES;

/** An icon of the interface. It is decoration: the words go beside it. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={STROKES[name]}
        fill="none"
        stroke="currentColor"
        stroke-width="2.4"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}

/** A picture imported from `game-icon:NAME`, in the colour and size of the text. */
export function Glyph({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={path} fill="currentColor" />
    </svg>
  );
}
