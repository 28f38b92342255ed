import type { Card } from "../game";
import { Gladiator } from "./Gladiator";

export const card: Card = {
  order: 1,
  title: { en: "Arena Duel", tr: "Arena Düellosu", es: "Duelo en la Arena" },
  tagline: {
    en: "Attack, defend or go all in. You both pick in secret, five seconds a round.",
    tr: "Saldır, savun ya da her şeyini ortaya koy. Seçimler gizli, her tur beş saniye.",
    es: "Ataca, defiende o juégatelo todo. Cada uno elige en secreto, a cinco segundos por ronda.",
  },
  minutes: "2",
  accent: "#ffa65c",
  Art: () => (
    <>
      <circle cx="160" cy="84" r="62" fill="#ffd98a" />
      <path d="M0 62q160 36 320 0v70H0z" fill="#c8604a" />
      <path d="M-4 92q164 26 328 0" fill="none" stroke="#933f47" stroke-width="24" stroke-dasharray="14 12" />
      <path d="M0 120q160 10 320 0v40H0z" fill="#f6d491" />
      <path
        d="M160 42l8 20 20-9-10 19 21 8-21 7 9 20-19-10-8 21-8-21-19 10 9-20-21-7 21-8-10-19 20 9z"
        fill="#fffdf7"
        stroke="#221b3a"
        stroke-width="2.5"
        stroke-linejoin="round"
      />
      <g transform="translate(84 148) scale(.7)">
        <Gladiator seat={0} />
      </g>
      <g transform="translate(236 148) scale(-.7 .7)">
        <Gladiator seat={1} />
      </g>
    </>
  ),
};
