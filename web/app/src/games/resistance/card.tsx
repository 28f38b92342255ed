import type { Card } from "../game";
import { Skyline } from "./Skyline";

function Figure({ x, y, coat, spy }: { x: number; y: number; coat: string; spy?: boolean }) {
  return (
    <g transform={`translate(${x} ${y})`} stroke="#221b3a" stroke-width="2.5" stroke-linejoin="round">
      <path d="M-27 80V38q0-20 27-20t27 20v42z" fill={coat} />
      <circle r="18" fill="#ffe0bd" />
      {spy ? (
        <>
          <path d="M-20 14l20 22 20-22 4 18-24 16-24-16zM-27-9l12-4 3-16 12 3 12-3 3 16 12 4z" fill={coat} />
          <path d="M-14-2h28v6l-10 2-4-5-4 5-10-2z" fill="#221b3a" />
        </>
      ) : (
        <>
          <path d="M-19-7q-3-16 19-16 26 0 22 13z" fill={coat} />
          <path d={x < 160 ? "M-1 1v3M10 1v3" : "M1 1v3M-10 1v3"} stroke-width="4" stroke-linecap="round" />
        </>
      )}
    </g>
  );
}

export const card: Card = {
  order: 2,
  title: { en: "The Resistance", tr: "Direniş", es: "La Resistencia" },
  tagline: {
    en: "Some of your friends are spies. Find them before they wreck three missions.",
    tr: "Arkadaşlarından bazıları casus. Üç görevi baltalamadan onları bul.",
    es: "Algunos de tus amigos son espías. Descúbrelos antes de que arruinen tres misiones.",
  },
  minutes: "15–30",
  accent: "#7fd6ea",
  Art: () => (
    <>
      <path d="M0 0h320v160H0z" fill="#444c9c" />
      <circle cx="160" cy="72" r="52" fill="#fff3c4" />
      <Skyline />
      <Figure x={62} y={112} coat="#5fd896" />
      <Figure x={258} y={112} coat="#c3a2ff" />
      <Figure x={108} y={102} coat="#62b6ff" />
      <Figure x={212} y={102} coat="#ffc53d" />
      <Figure x={160} y={86} coat="#ff7a6b" spy />
    </>
  ),
};
