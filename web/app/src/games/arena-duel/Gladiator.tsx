const INK = "#221b3a";
const GOLD = "#ffc53d";
const SKINS = ["#f3b98c", "#b97a50"];
const CLOTHS = ["#f0483e", "#2f8cf0"];

/**
 * A fighter facing right, with their feet at the origin, 180 tall. Each class names a part that
 * `fighters.css` moves.
 */
export function Gladiator({ seat }: { seat: number }) {
  const skin = SKINS[seat];
  const cloth = CLOTHS[seat];
  return (
    <g stroke={INK} stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
      <path class="leg back" d="M-22-44l-6 32-4 4v6h24l6-42z" fill="#8a5330" />
      <path class="leg front" d="M4-44l6 42h25q1-9-10-11l-2-31z" fill="#a5673c" />
      <g class="torso">
        <path class="cape" d="M-14-92q-26 16-38 56 18 8 34-2z" fill={cloth} />
        <path d="M-24-56l-5 24q29 10 58 0l-5-24z" fill={cloth} />
        <path d="M-13-52l-2 22M0-52v24M13-52l2 22" fill="none" stroke-width="2.5" />
        <path d="M-22-94q-8 20-2 40 24 7 48 0 6-20-2-40z" fill="#dfe4f2" />
        <path d="M-25-60q25 7 50 0v8q-25 7-50 0z" fill={GOLD} />
        <g class="head">
          <path d="M20-150q8-26-16-30-40-4-56 42 10-6 14-2-6 8-4 18l22-22z" fill={cloth} />
          <path d="M4-156l-2-14M-12-154l-7-12M-25-145l-10-7" fill="none" stroke-width="2.5" />
          <circle cx="3" cy="-118" r="31" fill={skin} />
          <path d="M-30-90l3-10q-14-54 30-54 32 0 34 30l-34-2q-5 14 6 34-16 8-26-2z" fill={GOLD} />
          <path d="M-17-134q5-10 17-11" fill="none" stroke="#fff5d1" />
          <path class="eyes" d="M14-116v5M27-116v5M9-121l8 3M31-121l-6 3M18-100h7" fill="none" />
          <path
            class="eyes-out"
            d="M10-118l7 7m0-7l-7 7M23-118l7 7m0-7l-7 7M17-99q4-4 8 0"
            fill="none"
            stroke-width="2.5"
            opacity="0"
          />
        </g>
        <g class="shield">
          <ellipse cx="32" cy="-66" rx="21" ry="29" fill={GOLD} />
          <ellipse cx="34" cy="-66" rx="14" ry="21" fill={cloth} stroke-width="2.5" />
          <ellipse cx="37" cy="-66" rx="5" ry="7" fill={GOLD} stroke-width="2.5" />
        </g>
        <g class="sword">
          <path d="M-22-84q-16 6-22 20l10 8q12-10 20-20z" fill={skin} />
          <path class="blade" d="M-49-72l-16-54 2-14 10 10 16 55z" fill="#f4f7ff" />
          <path d="M-58-70l30-9 2 7-30 9z" fill={GOLD} />
          <circle cx="-39" cy="-60" r="8" fill={skin} />
          <path d="M-31-80q-1-16 15-14 10 4 6 16z" fill={GOLD} />
        </g>
      </g>
    </g>
  );
}
