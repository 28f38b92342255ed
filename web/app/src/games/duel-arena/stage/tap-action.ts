import type { Tile, View } from "../../../generated/duel-arena";
import type { Fixture } from "./scenery";

/** What is under a pointer: a tile, and any other player or usable fixture that stands there. */
export interface TapTarget {
  tile: Tile;
  seat?: number;
  use?: Fixture["use"];
}

type TapAction =
  "none" | "attack" | "askForfeit" | "refuseForfeit" | "showPlayer" | "bank" | "restock" | "walk";

export function chooseTapAction({ me, duel }: View, { seat, use }: TapTarget): TapAction {
  if (!me || (duel && duel.state !== "FIGHTING")) return "none";
  if (duel && seat === duel.opponent) return "attack";
  if (duel && use === "forfeit") return duel.rules.includes("noForfeit") ? "refuseForfeit" : "askForfeit";
  if (!duel && seat !== undefined) return "showPlayer";
  return me.atBank && (use === "bank" || use === "restock") ? use : "walk";
}
