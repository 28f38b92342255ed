import type { Item } from "../../../generated/duel-arena";
import { catalogue, language } from "../../kit";
import en from "./en.json";
import es from "./es.json";
import tr from "./tr.json";

export const t = catalogue({ en, tr, es });

/** By the manifest's name, so that an item which an operator adds or renames keeps theirs. */
export const itemName = (item: Item): string => t.find(`item.${item.name}`) ?? item.name;

export const figures = (amount: number): string => amount.toLocaleString(language.value);

export const counted = (item: Item, quantity: number): string =>
  `${itemName(item)} ×\u00a0${figures(quantity)}`;

/** "Ruby × 10", or just the name for one. */
export const stackName = (item: Item, quantity: number): string =>
  quantity === 1 ? itemName(item) : counted(item, quantity);

/** Short enough for a corner of a slot. It never rounds up. */
export const fewFigures = (amount: number): string =>
  amount < 10_000
    ? String(amount)
    : amount.toLocaleString(language.value, { notation: "compact", roundingMode: "trunc" });

export const worth = (value: number): string => t("worth", { count: value, value: figures(value) });
