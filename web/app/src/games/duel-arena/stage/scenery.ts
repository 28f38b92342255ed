import type { Area, Arena, Layout } from "../../../generated/duel-arena";
import * as props from "../art/props";
import { centre, contains, grown } from "../places";
import { noise, type Point, TILE } from "./brush";

/** Scenery is decoration: it blocks nobody, so most of it is thin and stands between tiles. */
export interface Fixture extends Point {
  prop: props.Prop;
  /** Its words, and how far above its foot they hang. */
  sign?: {
    text: "sign.bank" | "sign.supplies" | "sign.hospital" | "sign.arenas" | "forfeit.ask";
    lift: number;
  };
  /** What a tap on it is for. */
  use?: "bank" | "restock" | "forfeit";
  /** It lies on the ground, in the light that falls there. */
  low?: boolean;
}

const BANNERS = ["#ff7a6b", "#62b6ff", "#5fd896", "#c3a2ff"].map(props.banner);
const FLOWERS = ["#fffdf7", "#ff7a6b", "#c3a2ff"].map(props.flowers);

const put = (prop: props.Prop, x: number, z: number, extra?: Partial<Fixture>): Fixture => ({
  prop,
  x: x * TILE,
  y: z * TILE,
  ...extra,
});

const steps = (from: number, to: number, step: number) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, i) => from + i * step);

const among = (choices: props.Prop[], x: number, z: number) =>
  choices[Math.floor(noise(z, x) * choices.length)] ?? props.scrub;

/** Puts one of `choices` on a share of an area's tiles. */
const scatter = (area: Area, share: number, choices: props.Prop[]) =>
  steps(area.x + 1, area.x + area.width - 1, 1).flatMap((x) =>
    steps(area.z + 1, area.z + area.depth - 1, 1)
      .filter((z) => noise(x, z) < share)
      .map((z) => put(among(choices, x, z), x, z, { low: !choices.includes(props.palm) })),
  );

/** The lobby's beds of grass, which leave its two middle lines free. */
export function lawns(lobby: Area): Area[] {
  const hub = centre(lobby);
  return [-27, -18, -9, 4, 13, 22]
    .flatMap((east) => [-10, 6].map((south) => ({ x: hub.x + east, z: hub.z + south, width: 6, depth: 5 })))
    .filter(
      ({ x, z, width, depth }) =>
        contains(lobby, { x, z }) && contains(lobby, { x: x + width, z: z + depth }),
    );
}

function lobby({ lobby }: Layout): Fixture[] {
  const hub = centre(lobby);
  const around = (reach: number, prop: (east: number, south: number) => props.Prop, depth = reach) =>
    [-1, 1].flatMap((east) =>
      [-1, 1].map((south) => put(prop(east, south), hub.x + 0.5 + east * reach, hub.z + 0.5 + south * depth)),
    );
  return [
    ...around(3.5, () => props.brazier),
    ...steps(7.5, lobby.width / 2 - 1, 5).flatMap((reach, i) =>
      around(reach, (east, south) => (i % 2 ? props.brazier : among(BANNERS, east + i, south)), 1.5),
    ),
    put(props.signpost, hub.x - 4.5, hub.z - 0.8, { sign: { text: "sign.hospital", lift: 30 } }),
    put(props.signpost, hub.x + 2.2, hub.z + 6, { sign: { text: "sign.arenas", lift: 30 } }),
    ...lawns(lobby).flatMap((lawn) => [
      ...scatter(lawn, 0.45, FLOWERS),
      put(props.palm, lawn.x + 1, lawn.z + 2),
      put(props.palm, lawn.x + 5, lawn.z + 4),
    ]),
  ];
}

function hospital({ hospital }: Layout): Fixture[] {
  const { x, z } = centre(hospital);
  return [
    put(props.chest, x - 1.5, z - 1.5, { sign: { text: "sign.bank", lift: 46 }, use: "bank" }),
    put(props.stall, x + 2.5, z - 1.5, { sign: { text: "sign.supplies", lift: 68 }, use: "restock" }),
    ...[-4, 5].map((east) => put(props.brazier, x + east, z - 1.5)),
    ...steps(hospital.x + 1.5, hospital.x + hospital.width - 1, 2.5).flatMap((east) =>
      [hospital.z + 2, hospital.z + hospital.depth - 2].map((south) => put(props.bed, east, south)),
    ),
  ];
}

function arena({ floor, pillars }: Arena): Fixture[] {
  const { x, z, width, depth } = grown(floor, 0.5);
  const onWall = (east: number, south: number, i: number) =>
    put(i % 2 ? among(BANNERS, floor.x, floor.z) : props.brazier, east, south - 0.3);
  return [
    ...pillars.map((pillar) =>
      put(props.pillar, pillar.x + 0.5, pillar.z + 0.8, {
        sign: { text: "forfeit.ask", lift: 80 },
        use: "forfeit",
      }),
    ),
    ...scatter(floor, 0.06, [props.bones, props.crack, props.crack, props.spentArrows, props.lostShield]),
    ...steps(0, 6, 1).flatMap((i) => [z, z + depth].map((south) => onWall(x + (i * width) / 6, south, i))),
    ...steps(1, 5, 1).flatMap((i) => [x, x + width].map((east) => onWall(east, z + (i * depth) / 6, i))),
  ];
}

export function scenery(layout: Layout): Fixture[] {
  const built = [
    layout.lobby,
    layout.hospital,
    ...layout.obstacles,
    ...layout.arenas.map(({ floor }) => floor),
  ];
  const wild = ({ x, y }: Point) =>
    Math.abs(x / TILE - centre(layout.lobby).x) > 2 &&
    !built.some((area) => contains(grown(area, 4), { x: x / TILE, z: y / TILE }));
  return [
    ...scatter(layout.bounds, 0.06, [props.scrub]).filter(wild),
    ...scatter(layout.bounds, 0.015, [props.palm]).filter(wild),
    ...lobby(layout),
    ...hospital(layout),
    ...layout.arenas.flatMap(arena),
  ];
}
