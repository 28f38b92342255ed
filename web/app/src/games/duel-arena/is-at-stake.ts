import type { Match } from "@umpire/client";
import type { View } from "../../generated/duel-arena";

/** Whether leaving the page can cost the viewer a duel. */
export function isAtStake({ view: { duel } }: Match<View>): boolean {
  return duel?.state === "COUNTDOWN" || duel?.state === "FIGHTING";
}
