const SUFFIXES: Record<string, number> = { k: 1e3, m: 1e6 };

/** Reads a count as people type one: `2500`, `2,500`, `2.500`, `2 500`, `2.5k` or `2,5K`. */
export function parseAmount(typed: string): number | undefined {
  const text = typed.normalize("NFKC").replace(/\s/g, "").toLowerCase();
  if (/^\d+$|^\d{1,3}([.,]\d{3})+$/.test(text)) return Number(text.replace(/\D/g, ""));
  const [, whole, decimals = "", suffix = ""] = /^(\d+)(?:[.,](\d+))?([km])$/.exec(text) ?? [];
  const amount = (Number(whole + decimals) * (SUFFIXES[suffix] ?? Number.NaN)) / 10 ** decimals.length;
  return Number.isInteger(amount) ? amount : undefined;
}
