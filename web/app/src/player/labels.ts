/** Returns `items` with a number after each repeated `name`, as a room labels its seats: Ada, Ada (2). */
export function numberDuplicateNames<Item extends { name: string }>(items: Item[]): Item[] {
  const usedLabels = new Set<string>();
  return items.map((item) => {
    let label = item.name;
    for (let number = 2; usedLabels.has(label); number++) label = `${item.name} (${number})`;
    usedLabels.add(label);
    return { ...item, name: label };
  });
}
