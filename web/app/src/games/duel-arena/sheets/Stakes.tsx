import { useEffect, useState } from "preact/hooks";
import type { Me, MyDuel } from "../../../generated/duel-arena";
import { itemName, t } from "../text";
import { AmountDialog, type Asking } from "../ui/AmountDialog";
import { Cell } from "../ui/Cell";
import { Lots } from "../ui/Lots";
import { useWorld } from "../world";

const stakedFrom = (duel: MyDuel, slot: number) =>
  duel.myStakes[duel.stakedSlots.indexOf(slot)]?.quantity ?? 0;

/**
 * Adds to a slot's stake. The server takes each slot once, so more means taking it back and staking the sum.
 * Quick taps wait in line, and each starts from the view that the one before left.
 */
function useStaking(me: Me, duel: MyDuel): (slot: number, quantity: number) => void {
  const { move } = useWorld();
  const [line, setLine] = useState<{ slot: number; quantity: number }[]>([]);
  const [next] = line;
  useEffect(() => {
    if (!next) return;
    const { slot } = next;
    const restake = async () => {
      const index = duel.stakedSlots.indexOf(slot);
      const quantity = Math.min(stakedFrom(duel, slot) + next.quantity, me.inventory[slot]?.quantity ?? 0);
      if (quantity === stakedFrom(duel, slot)) return;
      if (index < 0 || (await move({ type: "unstake", index })))
        await move({ type: "stake", slot, quantity });
    };
    void restake().then(() => setLine((waiting) => waiting.slice(1)));
  }, [next]);
  return (slot, quantity) => setLine((waiting) => [...waiting, { slot, quantity }]);
}

export function Stakes({ me, duel }: { me: Me; duel: MyDuel }) {
  const { item, name, seat, move } = useWorld();
  const stake = useStaking(me, duel);
  const [asking, ask] = useState<Asking>();
  const valuables = me.inventory.flatMap((held, slot) =>
    held && item(held.item).value > 0 ? [{ slot, held, left: held.quantity - stakedFrom(duel, slot) }] : [],
  );
  return (
    <>
      <fieldset>
        <legend class="world-note">{t(valuables.length > 0 ? "stakes.how" : "stakes.poor")}</legend>
        <div class="world-cells world-valuables">
          {valuables.map(({ slot, held, left }) => {
            const stack = { item: held.item, quantity: left || held.quantity };
            const menu = () => left > 0 && ask({ verb: "stake", stack, onPick: (more) => stake(slot, more) });
            return (
              <div key={slot}>
                <Cell
                  stack={stack}
                  verb="stake"
                  mark={left === 0 ? "staked" : undefined}
                  onClick={() => stake(slot, 1)}
                  onMenu={menu}
                />
                {held.quantity > 1 && (
                  <button
                    type="button"
                    class="world-more"
                    disabled={left === 0}
                    aria-label={t("stakes.amountOf", { item: itemName(item(held.item)) })}
                    onClick={menu}
                  >
                    {t("stakes.amount")}
                  </button>
                )}
              </div>
            );
          })}
        </div>
      </fieldset>
      <div class="world-pair world-table">
        <Lots
          title={t("stakes.mine")}
          lots={duel.myStakes}
          total={duel.myValue}
          onPick={(index) => move({ type: "unstake", index })}
        />
        <Lots title={name(duel.opponent)} lots={duel.theirStakes} total={duel.theirValue} />
      </div>
      {seat(duel.opponent).bot && <p class="world-note muted">{t("stakes.partner")}</p>}
      {asking && <AmountDialog {...asking} onClose={() => ask(undefined)} />}
    </>
  );
}
