const segmenter = new Intl.Segmenter();

export function splitGraphemes(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Returns the first index at which `graphemes` differs from the most similar other member of `group`. */
export function findDifferenceIndex(graphemes: string[], group: string[][]): number {
  let differenceIndex = 0;
  for (const other of group) {
    if (other === graphemes) continue;
    const index = graphemes.findIndex((grapheme, i) => grapheme !== other[i]);
    differenceIndex = Math.max(differenceIndex, index < 0 ? graphemes.length : index);
  }
  return differenceIndex;
}
