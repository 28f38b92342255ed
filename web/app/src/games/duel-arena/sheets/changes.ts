import type { Change, Lot } from "../../../generated/duel-arena";
import { figures, itemName, stackName, t } from "../text";
import type { World } from "../world";

/** Describes one of the opponent's changes. `stakes` are their current ones. */
export function describeChange(change: Change, stakes: Lot[], getItem: World["item"]): string {
  switch (change.type) {
    case "ruleChanged":
      return t(change.on ? "change.ruleOn" : "change.ruleOff", { rule: t(`rule.${change.rule}`) });
    case "banChanged":
      return t(change.banned ? "change.banned" : "change.allowed", { slot: t(`slot.${change.slot}`) });
    case "gearChanged":
      return change.item
        ? t("change.wore", { item: itemName(getItem(change.item)) })
        : t("change.bared", { slot: t(`slot.${change.slot}`) });
    case "stakeChanged": {
      const item = getItem(change.item);
      const to = stakes.reduce((sum, lot) => sum + (lot.item === change.item ? lot.quantity : 0), 0);
      const from = change.peak ?? to + (change.added ? -change.quantity : change.quantity);
      if (from === 0) return t("change.staked", { item: stackName(item, to) });
      if (to === 0) return t("change.unstaked", { item: stackName(item, from) });
      return t(to > from ? "change.raised" : "change.lowered", {
        item: itemName(item),
        from: figures(from),
        to: figures(to),
      });
    }
  }
}
