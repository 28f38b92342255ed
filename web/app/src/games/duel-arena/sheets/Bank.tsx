import "./bank.css";
import { useRef, useState } from "preact/hooks";
import type { Me, Stack } from "../../../generated/duel-arena";
import { Button, toast, useKeys } from "../../kit";
import { figures, itemName, stackName, t } from "../text";
import { AmountDialog } from "../ui/AmountDialog";
import { ItemPicture } from "../ui/pictures";
import { useWorld, type World } from "../world";
import { mergeRows } from "./bank-rows";
import { Sheet } from "./Sheet";

export async function restock({ view, move }: World): Promise<void> {
  const wasFull = view.me?.inventory.every((stack) => stack);
  if (await move({ type: "restock" })) toast(t(wasFull ? "bank.packFull" : "bank.restocked"));
}

export function RestockButton() {
  const world = useWorld();
  return <Button onClick={() => restock(world)}>{t("bank.restock")}</Button>;
}

/** The bank and the pack, side by side. A tap moves a single item across, and asks how many of several. */
export function Bank({ me }: { me: Me }) {
  const { move, open } = useWorld();
  useKeys({ Escape: () => open(null) });
  const carried = me.inventory.flatMap((stack, slot) => (stack ? [{ ...stack, slot }] : []));
  const deposit = async ({ item, quantity: total }: Stack) => {
    let remaining = total;
    for (const held of carried.filter((each) => each.item === item).reverse()) {
      const quantity = Math.min(remaining, held.quantity);
      if (quantity === 0 || !(await move({ type: "deposit", slot: held.slot, quantity }))) return;
      remaining -= quantity;
    }
  };
  const foot = (
    <div class="row fill">
      <RestockButton />
      <Button disabled={carried.length === 0} onClick={() => move({ type: "depositAll" })}>
        {t("bank.depositAll")}
      </Button>
    </div>
  );
  const head = <Button kind="quiet" icon="close" label={t("bank.close")} onClick={() => open(null)} />;
  return (
    <Sheet title={t("sign.bank")} head={head} foot={foot}>
      <div class="world-bank">
        <ItemList
          title={t("bank.held")}
          verb="withdraw"
          stacks={me.bank}
          transfer={(stack) => move({ type: "withdraw", ...stack })}
        />
        <ItemList
          title={t("bank.carried", { used: carried.length, size: me.inventory.length })}
          verb="deposit"
          stacks={carried}
          transfer={deposit}
        />
      </div>
    </Sheet>
  );
}

interface ItemListProps {
  title: string;
  verb: "deposit" | "withdraw";
  stacks: Stack[];
  transfer(stack: Stack): Promise<unknown>;
}

function ItemList({ title, verb, stacks, transfer }: ItemListProps) {
  const { item } = useWorld();
  const [askedStack, setAskedStack] = useState<Stack>();
  const rows = useRef<Stack[]>([]);
  rows.current = mergeRows(rows.current, stacks);
  const pendingItems = useRef(new Set<string>()).current;
  const startTransfer = (stack: Stack) => {
    pendingItems.add(stack.item);
    void transfer(stack).finally(() => pendingItems.delete(stack.item));
  };
  const selectRow = (stack: Stack) => {
    if (pendingItems.has(stack.item)) return;
    if (stack.quantity === 1) startTransfer(stack);
    if (stack.quantity > 1) setAskedStack(stack);
  };
  return (
    <section aria-label={title} data-verb={verb}>
      <h3 class="label">{title}</h3>
      <ul>
        {rows.current.length === 0 && <li class="muted">{t("stakes.nothing")}</li>}
        {rows.current.map((stack) => (
          <li key={stack.item}>
            <button
              type="button"
              aria-label={t(`do.${verb}`, { item: stackName(item(stack.item), stack.quantity) })}
              aria-disabled={stack.quantity === 0}
              onClick={() => selectRow(stack)}
            >
              <ItemPicture id={stack.item} />
              <span>
                {itemName(item(stack.item))}{" "}
                {stack.quantity > 1 && <small>×&nbsp;{figures(stack.quantity)}</small>}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {askedStack && (
        <AmountDialog
          verb={verb}
          stack={askedStack}
          onPick={(quantity) => startTransfer({ item: askedStack.item, quantity })}
          onClose={() => setAskedStack(undefined)}
        />
      )}
    </section>
  );
}
