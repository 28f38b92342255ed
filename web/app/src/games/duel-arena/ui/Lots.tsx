import "./lots.css";
import type { Lot } from "../../../generated/duel-arena";
import { counted, figures, t, worth } from "../text";
import { useWorld } from "../world";
import { ItemPicture } from "./pictures";

interface LotsProps {
  title: string;
  lots: Lot[];
  total: number;
  tone?: "gain" | "loss";
  /** Makes each a button that takes it back. */
  onPick?(index: number): void;
}

/** Stakes by name, each with its value, and the total. Amounts are in full, so that none can pass for another. */
export function Lots({ title, lots, total, tone, onPick }: LotsProps) {
  const { item } = useWorld();
  return (
    <section class="world-lots" data-tone={tone} aria-label={title}>
      <h3 class="label clip">{title}</h3>
      <ul>
        {lots.length === 0 && <li class="muted">{t("stakes.nothing")}</li>}
        {lots.map((lot, index) => {
          const name = counted(item(lot.item), lot.quantity);
          const valueText = t("stakes.worth", { value: figures(lot.value) });
          const face = (
            <>
              <ItemPicture id={lot.item} />
              <span>{name}</span> <small>{valueText}</small>
            </>
          );
          return (
            <li style={{ "--nth": index }}>
              {onPick ? (
                <button
                  type="button"
                  aria-label={t("do.unstake", { item: `${name}, ${valueText}` })}
                  onClick={() => onPick(index)}
                >
                  {face}
                </button>
              ) : (
                <div>{face}</div>
              )}
            </li>
          );
        })}
      </ul>
      <p>{worth(total)}</p>
    </section>
  );
}
