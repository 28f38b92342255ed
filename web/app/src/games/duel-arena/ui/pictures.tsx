import "./pictures.css";
import type { Rule, Slot } from "../../../generated/duel-arena";
import { Glyph } from "../../kit";
import type { Part } from "../art/drawing";
import { figure } from "../art/figure";
import { itemPicture, slotPicture } from "../art/goods";
import { Parts } from "../art/Parts";
import { RULES } from "../glyphs";
import { useWorld } from "../world";

export const SLOTS: Slot[] = [
  "head",
  "cape",
  "amulet",
  "weapon",
  "body",
  "shield",
  "legs",
  "gloves",
  "boots",
  "ring",
  "ammo",
];

function Square({ part }: { part: Part }) {
  return (
    <svg class="world-picture" viewBox="-17 -17 34 34" aria-hidden="true">
      <Parts parts={[part]} />
    </svg>
  );
}

export const ItemPicture = ({ id }: { id: string }) => <Square part={itemPicture(useWorld().item(id))} />;

export const SlotPicture = ({ slot }: { slot: Slot }) => <Square part={slotPicture(slot, "#c5ced6")} />;

/** A player in what they wear. */
export function Portrait({ seat, mirrored }: { seat: number; mirrored?: boolean }) {
  return (
    <svg class="world-portrait" viewBox="-28 -54 60 58" data-mirrored={mirrored} aria-hidden="true">
      <Parts parts={figure(useWorld().look(seat))} />
    </svg>
  );
}

/** What a rule or a ban is about, struck through while it is forbidden. */
export function Sign({ of, on = true }: { of: { rule: Rule } | { slot: Slot }; on?: boolean }) {
  const allows = "rule" in of && of.rule === "funWeapons";
  return (
    <span class="world-sign" data-struck={on && !allows}>
      {"rule" in of ? <Glyph path={RULES[of.rule]} /> : <SlotPicture slot={of.slot} />}
    </span>
  );
}
