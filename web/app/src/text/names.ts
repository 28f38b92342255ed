import type { SeatPart } from "@umpire/client";
import { t } from ".";
import { listOf } from "./catalogue";

const MAX_LISTED_NAMES = 3;

type NamedSeat = Pick<SeatPart, "name" | "bot">;

/** The name for a sentence, where no icon can mark a bot. */
export function formatName({ name, bot }: NamedSeat): string {
  return bot && !/\bbot\b/i.test(name) ? t("seat.botName", { name }) : name;
}

/** "Ada and Bo", or "Ada, Bo and 9 more". */
export function summarizeNames(seats: NamedSeat[]): string {
  const names = seats.map(formatName);
  if (names.length <= MAX_LISTED_NAMES) return listOf(names);
  const listedNames = names.slice(0, MAX_LISTED_NAMES - 1);
  return listOf([...listedNames, t("seat.more", { count: names.length - listedNames.length })]);
}
