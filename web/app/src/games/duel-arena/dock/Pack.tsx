import { useState } from "preact/hooks";
import type { Item, Me, Stack } from "../../../generated/duel-arena";
import { Button, Dialog } from "../../kit";
import { itemName, stackName, t, worth } from "../text";
import { Cell, EmptyCell } from "../ui/Cell";
import { ItemPicture } from "../ui/pictures";
import { useWorld } from "../world";
import { Bonuses } from "./Gear";

function verbOf(item: Item) {
  if (item.type === "money") return undefined;
  return item.type === "food" ? "eat" : item.type === "potion" ? "drink" : "wear";
}

/** The 28 slots. In a fight a tap uses an item at once; otherwise it shows the item first. */
export function Pack({ me }: { me: Me }) {
  const { view, item, move } = useWorld();
  const { duel } = view;
  const [shown, show] = useState<{ slot: number; id: string }>();
  const inspected = shown && me.inventory[shown.slot];
  const use = (slot: number, id: string) =>
    move({ type: verbOf(item(id)) === "wear" ? "equip" : "use", slot });
  return (
    <div class="world-cells world-pack">
      {me.inventory.map((stack, slot) => {
        if (!stack) return <EmptyCell />;
        const verb = duel?.state === "FIGHTING" ? verbOf(item(stack.item)) : undefined;
        const inspect = () => show({ slot, id: stack.item });
        const banned = duel?.unwearable.includes(stack.item) ? "banned" : undefined;
        return (
          <Cell
            stack={stack}
            verb={verb}
            mark={duel?.stakedSlots.includes(slot) ? "staked" : banned}
            onClick={verb ? () => use(slot, stack.item) : inspect}
            onMenu={inspect}
          />
        );
      })}
      {shown && inspected?.item === shown.id && (
        <ItemDialog
          stack={inspected}
          onWear={() => use(shown.slot, shown.id)}
          onDrop={() => move({ type: "drop", slot: shown.slot })}
          onClose={() => show(undefined)}
        />
      )}
    </div>
  );
}

interface ItemDialogProps {
  stack: Stack;
  onWear(): void;
  onDrop(): void;
  onClose(): void;
}

function ItemDialog({ stack, onWear, onDrop, onClose }: ItemDialogProps) {
  const item = useWorld().item(stack.item);
  const [dropping, setDropping] = useState(false);
  const closing = (act: () => void) => () => {
    onClose();
    act();
  };
  return (
    <Dialog title={stackName(item, stack.quantity)} onClose={onClose}>
      <div class="world-about">
        <ItemPicture id={item.id} />
        <div>
          <p>{describe(item)}</p>
          <p class="muted">
            {item.value > 0 ? t("item.each", { worth: worth(item.value) }) : t("item.free")}
          </p>
        </div>
      </div>
      {"bonuses" in item && <Bonuses bonuses={item.bonuses} />}
      {dropping && (
        <p class="problem" role="alert">
          {t("item.dropSure", { item: stackName(item, stack.quantity) })}
        </p>
      )}
      <div class="row fill">
        <Button onClick={() => setDropping(!dropping)}>{t(dropping ? "item.keep" : "item.drop")}</Button>
        {dropping && (
          <Button kind="danger" onClick={closing(onDrop)}>
            {t("item.destroy")}
          </Button>
        )}
        {!dropping && verbOf(item) === "wear" && (
          <Button kind="primary" onClick={closing(onWear)}>
            {t("do.wear", { item: itemName(item) })}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

function describe(item: Item): string {
  switch (item.type) {
    case "weapon":
      return t(`about.${item.family}`);
    case "armour":
      return t("about.armour", { slot: t(`slot.${item.slot}`) });
    case "food":
      return t("about.food", { heals: item.heals });
    case "potion":
      return t(`about.${item.brew}`);
    default:
      return t(`about.${item.type}`);
  }
}
