import { language } from "../text/language";
import { t } from "./text";

interface ChartProps {
  ratings: number[];
  /** The epoch milliseconds of the result that follows each of `ratings` but the last. */
  times: number[];
}

/** A rating from one result to the next, between its highest and lowest, over the first and last dates. */
export function Chart({ ratings, times }: ChartProps) {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const height = (rating: number) => (high === low ? 50 : 8 + (84 * (high - rating)) / (high - low));
  const line = ratings.map((rating, i) => `${(100 * i) / (ratings.length - 1)},${height(rating)}`).join(" ");
  const words = { count: ratings.length - 1, from: ratings[0] ?? low, to: ratings.at(-1) ?? low, low, high };
  return (
    <div class="chart">
      <span aria-hidden="true">{high}</span>
      <span aria-hidden="true">{low}</span>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={t("record.chart", words)}>
        <polygon points={`0,100 ${line} 100,100`} />
        <polyline points={line} />
      </svg>
      <DateAxis times={times} />
    </div>
  );
}

/** Results of a single day show that date once, and their times. */
function DateAxis({ times }: Pick<ChartProps, "times">) {
  const [first, last] = [new Date(times[0] ?? 0), new Date(times.at(-1) ?? 0)];
  const isSameDay = first.toDateString() === last.toDateString();
  const renderTime = (date: Date, format: Intl.DateTimeFormatOptions) => (
    <time dateTime={date.toISOString()}>{date.toLocaleString(language.value, format)}</time>
  );
  return (
    <p class="chart-dates">
      {renderTime(first, { dateStyle: "medium", timeStyle: isSameDay ? "short" : undefined })}{" "}
      {times.length > 1 && renderTime(last, isSameDay ? { timeStyle: "short" } : { dateStyle: "medium" })}
    </p>
  );
}
