import { findDifferenceIndex, splitGraphemes } from "./graphemes";

/** The length, in graphemes, that fits on one line of the smallest seat. */
const MAX_LINE_LENGTH = 11;
/** How many graphemes of context surround the first difference between two names. */
const CONTEXT_LENGTH = 3;
/** What the engine appends to a duplicate name, or to a seat that a bot took over. */
const SUFFIX_PATTERN = /(?: \((?:\d{1,3}|bot)\))+$/;

/**
 * Returns a short label for each seat, for text that CSS cannot truncate, such as a sentence or a canvas.
 * It keeps the part that differs from the other names. A suffix such as "(bot)" is kept, and does not
 * affect the other labels.
 */
export function abbreviateNames(namesBySeat: ReadonlyMap<number, string>): Map<number, string> {
  const removeSuffix = (name: string) => name.replace(SUFFIX_PATTERN, "");
  const group = [...new Set(Array.from(namesBySeat.values(), removeSuffix))].map(splitGraphemes);
  const shortStems = new Map(group.map((stem) => [stem.join(""), abbreviateStem(stem, group)]));
  const allShortStems = [...shortStems.values()];
  return new Map(
    Array.from(namesBySeat, ([seat, name]) => {
      const stem = removeSuffix(name);
      const shortStem = shortStems.get(stem) ?? stem;
      const isAmbiguous = allShortStems.indexOf(shortStem) !== allShortStems.lastIndexOf(shortStem);
      return [seat, `${shortStem}${isAmbiguous ? ` #${seat + 1}` : ""}${name.slice(stem.length)}`];
    }),
  );
}

function abbreviateStem(graphemes: string[], group: string[][]): string {
  if (graphemes.length <= MAX_LINE_LENGTH) return graphemes.join("");
  const slice = (start: number, end: number) => graphemes.slice(start, end).join("").trim();
  const prefixLength = findDifferenceIndex(graphemes, group);
  const differenceIndex = graphemes[prefixLength] === " " ? prefixLength + 1 : prefixLength;
  const spaceIndex = graphemes.lastIndexOf(" ", MAX_LINE_LENGTH);
  const endsAtWord = spaceIndex >= CONTEXT_LENGTH;
  const headLength = endsAtWord ? spaceIndex : MAX_LINE_LENGTH - 2;
  const head = slice(0, headLength);
  if (differenceIndex < headLength) return endsAtWord ? head : `${head}…`;

  const wordIndex = graphemes.lastIndexOf(" ", differenceIndex - 1) + 1;
  if (wordIndex > headLength && differenceIndex - wordIndex < CONTEXT_LENGTH) {
    return `${head} ${slice(wordIndex, differenceIndex + 1)}`;
  }
  const tail = slice(differenceIndex - CONTEXT_LENGTH, differenceIndex + CONTEXT_LENGTH);
  return `${slice(0, Math.min(headLength, MAX_LINE_LENGTH - 2, differenceIndex - CONTEXT_LENGTH))}…${tail}`;
}
