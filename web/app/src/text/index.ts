import { UmpireError } from "@umpire/client";
import { type Catalogue, catalogue } from "./catalogue";
import en from "./en.json";
import es from "./es.json";
import tr from "./tr.json";

/** The shell's texts. */
export const t = catalogue({ en, tr, es });

/** A refusal in plain words. A game's own catalogue has the first say. */
export function explain(error: unknown, game?: Catalogue): string {
  const key = `error.${error instanceof UmpireError ? (error.subcode ?? error.code) : "UNKNOWN"}`;
  const detail = error instanceof UmpireError ? error.message : "";
  return game?.find(key, { detail }) ?? t.find(key) ?? t("error.UNKNOWN");
}

export function levelName(level: string): string {
  return t.find(`level.${level}`) ?? level;
}
