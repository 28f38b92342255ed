import { useId, useState } from "preact/hooks";
import type { Stack } from "../../../generated/duel-arena";
import { Button, Dialog, useIsWithinDoubleTap } from "../../kit";
import { parseAmount } from "../amount";
import { figures, itemName, t } from "../text";

import { useWorld } from "../world";

export interface Asking {
  verb: "stake" | "deposit" | "withdraw";
  /** The most that can be chosen. */
  stack: Stack;
  onPick(quantity: number): void;
}

/** Asks how many: 1, 5, 10, all or a number. */
export function AmountDialog({ verb, stack, onPick, onClose }: Asking & { onClose(): void }) {
  const [typed, setTyped] = useState("");
  const [wrong, setWrong] = useState(false);
  // The second tap of a double tap on the item must not pick an amount.
  const isReady = !useIsWithinDoubleTap();
  const hint = useId();
  const most = figures(stack.quantity);
  const pick = (quantity: number | undefined) => {
    if (!quantity || quantity > stack.quantity) return setWrong(true);
    onClose();
    onPick(quantity);
  };
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    pick(parseAmount(typed));
  };
  return (
    <Dialog title={t(`do.${verb}`, { item: itemName(useWorld().item(stack.item)) })} onClose={onClose}>
      <div class="row fill">
        {[1, 5, 10].map((quantity) => (
          <Button
            key={quantity}
            disabled={!isReady || quantity > stack.quantity}
            onClick={() => pick(quantity)}
          >
            {quantity}
          </Button>
        ))}
        <Button disabled={!isReady} onClick={() => pick(stack.quantity)}>
          {t("amount.all", { most })}
        </Button>
      </div>
      <form class="world-amount" onSubmit={submit}>
        <input
          class="field"
          inputMode="decimal"
          autocomplete="off"
          value={typed}
          placeholder={t("amount.other")}
          aria-label={t("amount.other")}
          aria-invalid={wrong}
          aria-describedby={hint}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button kind="primary" type="submit" icon="check" label={t("amount.ok")} />
      </form>
      <p id={hint} class={wrong ? "problem" : "muted"} role="status">
        {t(wrong ? "amount.wrong" : "amount.hint", { most })}
      </p>
    </Dialog>
  );
}
