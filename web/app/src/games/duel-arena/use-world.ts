import type { SeatPart } from "@umpire/client";
import { useMemo, useState } from "preact/hooks";
import type { Item, Tile } from "../../generated/duel-arena";
import { abbreviateNames, useChange } from "../kit";
import type { Look } from "./art/figure";
import { boutInFocus, contains, distance, nearest } from "./places";
import { t } from "./text";
import { useSpeech } from "./use-speech";
import type { World, WorldProps } from "./world";

/** From further than this, a player walks over before challenging. */
const EARSHOT = 10;

function lookOf({ seat, bot }: SeatPart, gear: Item[]): Look {
  const worn = gear.flatMap((item) => (item.type === "armour" ? [[item.slot, item.colour]] : []));
  return { ...Object.fromEntries(worn), seat, bot, weapon: gear.find((item) => item.type === "weapon") };
}

/** Gathers what the screen's parts share. */
export function useWorldOf(props: WorldProps, open: World["open"]): World {
  const { room, match, you, seat, move } = props;
  const { view } = match;
  const { layout, items } = room.options;
  const [picked, pick] = useState<string>();
  const [sought, seek] = useState<number>();
  const player = (number: number | undefined) => view.players.find((avatar) => avatar.seat === number);
  const gear = (number: number) => player(number)?.gear.flatMap((index) => items[index] ?? []) ?? [];
  const walk = ({ x, z }: Tile) => {
    seek(undefined);
    void move({ type: "walk", x, z });
  };

  const speech = new Map(
    useSpeech().flatMap((line) => {
      const speaker = room.seats.find((each) => each.player === line.player);
      return speaker ? [[speaker.seat, line.text] as const] : [];
    }),
  );

  const name = (number: number) => (seat(number).bot ? t("partner") : seat(number).name);
  const people = room.seats.filter(({ bot }) => !bot).map((each) => [each.seat, each.name] as const);
  const shortNames = useMemo(() => abbreviateNames(new Map(people)), [people.join("\n")]);

  const { me, challenge } = view;
  const target = player(sought);
  const isNear = (other: Tile) => !!me && contains(layout.lobby, me) && distance(me, other) <= EARSHOT;
  useChange(view, () => {
    if (target && me?.destination && !isNear(target)) return;
    seek(undefined);
    if (target) void move({ type: "challenge", seat: target.seat });
  });

  return {
    view,
    layout,
    you,
    seat,
    move,
    open,
    gear,
    walk,
    bout: boutInFocus(view, layout, picked),
    invitation: challenge?.status === "pending" && challenge.to === you ? challenge : undefined,
    // Only the public world has no host.
    isPrivate: room.host != null,
    onlineCount: room.seats.filter(({ bot, online }) => online && !bot).length,
    speech,
    // A challenge can take the sparring partner from another player's set-up, but not from an arena.
    canChallenge: ({ seat: number, busy }) =>
      !busy ||
      (busy === "duel" &&
        seat(number).bot &&
        !view.duel &&
        !view.scoreboard?.some(({ seats }) => seats.includes(number))),
    name,
    getShortName: (number) => shortNames.get(number) ?? name(number),
    item: (id) =>
      items.find((item) => item.id === id) ?? { type: "money", id, name: id, colour: "#9aa3ab", value: 0 },
    look: (number) => lookOf(seat(number), gear(number)),
    challenge: async (number) => {
      const other = player(number);
      if (!other || isNear(other)) await move({ type: "challenge", seat: number });
      else if (await move({ type: "walk", x: other.x, z: other.z })) seek(number);
    },
    watch: ({ duel, arena }) => {
      const floor = layout.arenas[arena]?.floor;
      if (me && floor) walk(nearest(floor, me));
      else pick(duel);
    },
  };
}
