import type { Me } from "../../../generated/duel-arena";
import { keysOf, STYLES } from "../glyphs";
import { t } from "../text";
import { Cell } from "../ui/Cell";
import { Portrait, SLOTS, SlotPicture } from "../ui/pictures";
import { useWorld } from "../world";

const KINDS = ["attack", "defence", "strength"] as const;

/** A paper doll: each slot is where it is worn. A tap takes a piece off. */
export function Gear({ me }: { me: Me }) {
  const { view, you, move } = useWorld();
  return (
    <div class="world-gear">
      <div class="world-doll">
        {SLOTS.map((slot) => {
          const stack = me.equipment[slot];
          return (
            <div key={slot} style={{ gridArea: slot }}>
              {stack ? (
                <Cell
                  stack={stack}
                  verb="takeOff"
                  mark={view.duel?.unwearable.includes(stack.item) ? "banned" : undefined}
                  onClick={() => move({ type: "unequip", slot })}
                />
              ) : (
                <span class="world-cell" title={t(`slot.${slot}`)}>
                  <SlotPicture slot={slot} />
                </span>
              )}
            </div>
          );
        })}
      </div>
      {you !== null && <Portrait seat={you} />}
      <Bonuses bonuses={me.bonuses} />
    </div>
  );
}

export function Bonuses({ bonuses }: { bonuses: Me["bonuses"] }) {
  const signed = (bonus = 0) => (bonus > 0 ? `+${bonus}` : bonus < 0 ? `−${-bonus}` : "·");
  return (
    <table class="world-bonuses">
      <tbody>
        <tr>
          <td>{bonuses.prayer ? `${t("tab.prayer")} ${signed(bonuses.prayer)}` : ""}</td>
          {keysOf(STYLES).map((style) => (
            <th key={style} scope="col">
              {t(`style.${style}`)}
            </th>
          ))}
        </tr>
        {KINDS.map((kind) => (
          <tr key={kind}>
            <th scope="row">{t(`bonus.${kind}`)}</th>
            {keysOf(STYLES).map((style) => (
              <td key={style}>{signed(bonuses[`${style}-${kind}`])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
