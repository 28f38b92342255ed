import type { Card } from "../game";
import { Sprite } from "./Sprite";

const box = (x: number) => ({ x, y: -6, width: 160, height: 160 });

export const card: Card = {
  order: 4,
  title: { en: "Link Fight", tr: "Link Dövüşü", es: "Pelea por Enlace" },
  tagline: {
    en: "Plan five rounds and send the link. They answer when they like.",
    tr: "Beş raunt planla, bağlantıyı gönder. Rakibin istediği zaman yanıtlar.",
    es: "Planea cinco asaltos y envía el enlace. Tu rival responde cuando quiera.",
  },
  minutes: "1",
  accent: "#ffa9c6",
  Art: () => (
    <>
      <circle cx="160" cy="80" r="68" fill="#ffe3c2" />
      <path d="M0 132V92l30-22 34 30 22-12 44 44zM190 132l46-46 20 14 34-34 30 26v40z" fill="#d978ab" />
      <path d="M0 130h320v30H0z" fill="#7c4a86" />
      <Sprite seat={1} pose="block-mid" box={box(118)} />
      <Sprite seat={0} pose="attack-mid" box={box(40)} />
    </>
  ),
};
