import "./cell.css";
import type { Stack } from "../../../generated/duel-arena";
import { fewFigures, stackName, t } from "../text";
import { useWorld } from "../world";
import { ItemPicture } from "./pictures";

interface CellProps {
  stack: Stack;
  /** What a click does, if more than showing the item. */
  verb?: "wear" | "eat" | "drink" | "takeOff" | "stake" | "unstake";
  mark?: "staked" | "banned";
  onClick(): void;
  onMenu?(): void;
}

/** A stack in its slot. */
export function Cell({ stack, verb, mark, onClick, onMenu }: CellProps) {
  const item = stackName(useWorld().item(stack.item), stack.quantity);
  const action = verb ? t(`do.${verb}`, { item }) : item;
  const label = mark ? t(`mark.${mark}`, { item: action }) : action;
  return (
    <button
      type="button"
      class="world-cell"
      data-mark={mark}
      data-count={stack.quantity > 1 ? fewFigures(stack.quantity) : undefined}
      title={label}
      aria-label={label}
      onClick={onClick}
      onContextMenu={(event) => {
        event.preventDefault();
        onMenu?.();
      }}
    >
      <ItemPicture id={stack.item} />
    </button>
  );
}

export const EmptyCell = () => <span class="world-cell" />;
