import { seatColour } from "../kit";
import type { GuessProps } from "./Screen";
import { t } from "./text";

/** Each player's count of guesses, beside the most that halving needs. */
export function Tally({ match, seat, seats }: GuessProps & { seats: number[] }) {
  const { players, bound } = match.view;
  const rows = [
    ...seats.map((each) => ({
      label: seat(each).name,
      count: players[each]?.count ?? 0,
      colour: seatColour(each),
    })),
    { label: t("bound"), count: bound, colour: "var(--accent)" },
  ];
  const longest = Math.max(...rows.map(({ count }) => count));
  return (
    <>
      <ul class="guess-tally">
        {rows.map(({ label, count, colour }) => (
          <li key={colour}>
            <bdi>{label}</bdi>
            <i style={{ width: `${(100 * count) / longest}%`, background: colour }} />{" "}
            <b>{t("guesses", { count })}</b>
          </li>
        ))}
      </ul>
      <p class="guess-note muted">{t("bound.note", { count: bound })}</p>
    </>
  );
}
