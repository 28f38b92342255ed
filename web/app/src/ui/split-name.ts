import { findDifferenceIndex, splitGraphemes } from "./graphemes";

/** The number of leading graphemes that remain visible in the narrowest label. */
const VISIBLE_PREFIX_LENGTH = 2;
const PINNED_LENGTH = 5;

/** `head + pinned + tail` is the name. A narrow label truncates `head` and `tail`, never `pinned`. */
export interface NameParts {
  head: string;
  pinned: string;
  tail: string;
  /** Whether another name has the same start and the same `pinned`, so that the label needs a number. */
  isAmbiguous: boolean;
}

/** Splits `name` around the part that distinguishes it from the others of `allNames`, if any starts alike. */
export function splitName(name: string, allNames: string[]): NameParts | undefined {
  const prefix = splitGraphemes(name).slice(0, VISIBLE_PREFIX_LENGTH).join("");
  const similarNames = [...new Set([name, ...allNames])].filter((other) => other.startsWith(prefix));
  if (similarNames.length === 1) return undefined;
  const group = similarNames.map(splitGraphemes);
  const [parts, ...otherParts] = group.map((graphemes) => splitAtDifference(graphemes, group));
  return parts && { ...parts, isAmbiguous: otherParts.some(({ pinned }) => pinned === parts.pinned) };
}

/** Pins the first grapheme that differs from the most similar name, from its word's start if that fits. */
function splitAtDifference(graphemes: string[], group: string[][]): Omit<NameParts, "isAmbiguous"> {
  const differenceIndex = findDifferenceIndex(graphemes, group);
  const wordIndex = graphemes.lastIndexOf(" ", differenceIndex) + 1;
  const start =
    differenceIndex - wordIndex < PINNED_LENGTH
      ? wordIndex
      : Math.min(differenceIndex, graphemes.length - PINNED_LENGTH);
  const joinRange = (from: number, to?: number) => graphemes.slice(from, to).join("");
  const end = start + PINNED_LENGTH;
  return { head: joinRange(0, start), pinned: joinRange(start, end), tail: joinRange(end) };
}
