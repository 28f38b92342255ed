export const percentile = (values, share) =>
  Float64Array.from(values).sort()[Math.floor(values.length * share)];
export const median = (values) => percentile(values, 0.5);

const cell = (value) => (typeof value === "number" ? String(Number(value.toPrecision(3))) : value);

/** Prints rows of the same shape as a Markdown table. */
export function report(title, rows) {
  const line = (cells) => console.log(`| ${cells.join(" | ")} |`);
  const columns = Object.keys(rows[0]);
  console.log(`\n${title}\n`);
  line(columns);
  line(columns.map(() => "---"));
  for (const row of rows) line(Object.values(row).map(cell));
}
