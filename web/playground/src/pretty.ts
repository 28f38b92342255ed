const WIDTH = 28;

/** JSON in which whatever is short stays on one line. */
export function pretty(value: unknown, indent = ""): string {
  const flat = JSON.stringify(value ?? null);
  if (flat.length <= WIDTH || typeof value !== "object" || value === null) return flat;
  const list = Array.isArray(value);
  const inner = `${indent}  `;
  const lines = Object.entries(value).map(
    ([key, part]) => `${inner}${list ? "" : `${JSON.stringify(key)}: `}${pretty(part, inner)}`,
  );
  return `${list ? "[" : "{"}\n${lines.join(",\n")}\n${indent}${list ? "]" : "}"}`;
}
