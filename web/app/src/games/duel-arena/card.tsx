import type { Card } from "../game";
import { figure } from "./art/figure";
import { Parts } from "./art/Parts";

const KNIGHT = figure({
  seat: 0,
  head: "#e8b923",
  cape: "#7b3fbf",
  body: "#c5ced6",
  weapon: { family: "greatsword", colour: "#bfe6ff" },
});
const ARCHER = figure({ seat: 2, cape: "#2f9460", weapon: { family: "longbow", colour: "#b07a45" } });

export const card: Card = {
  order: 5,
  title: { en: "Duel Arena", tr: "Düello Arenası", es: "Arena de Duelos" },
  tagline: {
    en: "A live world. Stake your treasure and fight for it, or spar alone with a bot.",
    tr: "Canlı bir dünya. Hazineni ortaya koyup dövüş ya da tek başına botla çalış.",
    es: "Un mundo en vivo. Apuesta tu tesoro y lucha por él, o entrena a solas con un bot.",
  },
  minutes: "3+",
  accent: "#6fd6cf",
  Art: () => (
    <>
      <path d="M0 58h320v102H0z" fill="#f2cd8b" />
      <path d="M0 40h320v34H0z" fill="#c8604a" />
      <path d="M0 40h320" stroke="#e08a66" stroke-width="22" stroke-dasharray="22 10" />
      <ellipse cx="160" cy="124" rx="128" ry="28" fill="none" stroke="#e0a46c" stroke-width="5" />
      <g fill="#ffc53d" stroke="#221b3a" stroke-width="2.5">
        {[126, 118, 110].map((y) => (
          <path key={y} d={`M144 ${y}v7a16 7 0 0 0 32 0v-7a16 7 0 0 0-32 0 16 7 0 0 0 32 0`} />
        ))}
      </g>
      <g transform="translate(88 134) scale(2)">
        <Parts parts={KNIGHT} />
      </g>
      <g transform="translate(236 134) scale(-2 2)">
        <Parts parts={ARCHER} />
      </g>
    </>
  ),
};
