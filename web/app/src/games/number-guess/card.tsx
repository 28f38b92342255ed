import type { Card } from "../game";

const TILES = [
  { x: 78, y: 62, turn: -10, size: 0.8, fill: "#ff7a6b", text: "25" },
  { x: 242, y: 62, turn: 10, size: 0.8, fill: "#62b6ff", text: "75" },
  { x: 160, y: 58, turn: -3, size: 1.15, fill: "#fffdf7", text: "?" },
];

export const card: Card = {
  order: 3,
  title: { en: "Number Guess Battle", tr: "Sayı Tahmin Savaşı", es: "Batalla de Números" },
  tagline: {
    en: "Hide a number, then race to find theirs. Higher or lower is all you get.",
    tr: "Bir sayı sakla, rakibininkini ondan önce bul. Tek ipucun: büyük mü, küçük mü?",
    es: "Esconde un número y corre a encontrar el de tu rival. Solo sabrás si es mayor o menor.",
  },
  minutes: "2",
  accent: "#6fdcc8",
  Art: () => (
    <g stroke="#221b3a" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
      <circle cx="160" cy="66" r="76" fill="#b5f3e6" stroke="none" />
      <rect x="20" y="114" width="280" height="16" rx="8" fill="#3fae9c" />
      <rect x="104" y="111" width="112" height="22" rx="8" fill="#ffc53d" />
      <path d="M132 118v8m28-8v8m28-8v8M66 101h24m-7-6l7 6-7 6M254 101h-24m7-6l-7 6 7 6" fill="none" />
      {TILES.map(({ x, y, turn, size, fill, text }) => (
        <g key={text} transform={`translate(${x} ${y}) rotate(${turn}) scale(${size})`}>
          <rect x="-32" y="-27" width="64" height="62" rx="13" fill="#221b3a" />
          <rect x="-32" y="-31" width="64" height="62" rx="13" fill={fill} />
          <text
            y="12"
            fill="#221b3a"
            stroke="none"
            text-anchor="middle"
            style={{ font: "36px var(--display)" }}
          >
            {text}
          </text>
        </g>
      ))}
    </g>
  ),
};
