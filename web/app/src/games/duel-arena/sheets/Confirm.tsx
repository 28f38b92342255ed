import type { MyDuel } from "../../../generated/duel-arena";
import { listOf } from "../../kit";
import { itemName, t } from "../text";
import { Lots } from "../ui/Lots";
import { ItemPicture, Sign, SLOTS } from "../ui/pictures";
import { useWorld } from "../world";

/** Everything that was agreed, to read once more. */
export function Confirm({ duel }: { duel: MyDuel }) {
  const { name, item } = useWorld();
  const gear = SLOTS.flatMap((slot) => {
    const id = duel.theirGear[slot];
    return id ? [{ id, slot }] : [];
  });
  return (
    <>
      <div class="world-agreed">
        <h3 class="label">{t("step.RULES")}</h3>
        <ul class="world-chips">
          {duel.rules.map((rule) => (
            <li key={rule}>
              <Sign of={{ rule }} />
              {t(`rule.${rule}`)}
            </li>
          ))}
          {duel.bannedSlots[0] && (
            <li>
              <Sign of={{ slot: duel.bannedSlots[0] }} />
              {t("confirm.banned", { slots: listOf(duel.bannedSlots.map((slot) => t(`slot.${slot}`))) })}
            </li>
          )}
          {duel.rules.length + duel.bannedSlots.length === 0 && <li>{t("rules.none")}</li>}
        </ul>
      </div>
      {duel.rules.includes("noForfeit") && <p class="world-final">{t("rule.noForfeit.note")}</p>}
      <div class="world-pair">
        <Lots title={t("confirm.lose")} tone="loss" lots={duel.myStakes} total={duel.myValue} />
        <Lots title={t("confirm.win")} tone="gain" lots={duel.theirStakes} total={duel.theirValue} />
      </div>
      <p class="world-final">{t("confirm.final")}</p>
      <div>
        <h3 class="label">{t("confirm.gear", { name: name(duel.opponent) })}</h3>
        <ul class="world-chips">
          {gear.map(({ id, slot }) => (
            <li key={id}>
              <ItemPicture id={id} />
              {duel.bannedSlots.includes(slot) ? <s>{itemName(item(id))}</s> : itemName(item(id))}
            </li>
          ))}
          {gear.length === 0 && <li>{t("stakes.nothing")}</li>}
        </ul>
      </div>
    </>
  );
}
