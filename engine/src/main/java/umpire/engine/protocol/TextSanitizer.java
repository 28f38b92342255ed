package umpire.engine.protocol;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UCharacterCategory;
import com.ibm.icu.lang.UProperty;
import java.text.Normalizer;
import java.util.Set;
import java.util.regex.Pattern;
import umpire.api.Require;

/** Normalizes typed text to one line of visible characters, in any script. */
public final class TextSanitizer {
  /**
   * In UTF-16 units. It fits every emoji and syllable, and rejects long runs of combining marks.
   */
  private static final int MAX_GRAPHEME_LENGTH = 16;

  private static final Pattern WHITESPACE = Pattern.compile("[\\p{Z}\\p{Cc}\\u2800]+");
  private static final Pattern GRAPHEME = Pattern.compile("\\X");

  /** The blank hieroglyphs and the null notehead, which no Unicode property marks as invisible. */
  private static final Set<Integer> BLANK_SYMBOLS = Set.of(0x13441, 0x13442, 0x1d159);

  private TextSanitizer() {}

  /**
   * Returns {@code input} trimmed, with single spaces, in NFC, and without characters that hide or
   * reorder text.
   *
   * @throws IllegalArgumentException naming {@code field}, if the result is empty or exceeds {@code
   *     maxCharacters}
   */
  public static String sanitize(String field, String input, int maxCharacters) {
    var allowed = new StringBuilder();
    input.codePoints().filter(TextSanitizer::isAllowed).forEach(allowed::appendCodePoint);
    String collapsed = WHITESPACE.matcher(allowed).replaceAll(" ").strip();
    String lengthError = field + " must have 1 to " + maxCharacters + " visible characters";
    Require.that(collapsed.codePoints().anyMatch(TextSanitizer::isVisible), lengthError);
    var graphemes = GRAPHEME.matcher(collapsed);
    for (int count = 1; graphemes.find(); count++) {
      Require.that(count <= maxCharacters, lengthError);
      Require.that(
          graphemes.end() - graphemes.start() <= MAX_GRAPHEME_LENGTH,
          field + " has too many marks on one character");
    }
    return Normalizer.normalize(collapsed, Normalizer.Form.NFC);
  }

  /**
   * Joiners, variation selectors and tags are invisible, but allowed, because they modify adjacent
   * characters.
   */
  private static boolean isAllowed(int codePoint) {
    return Character.getType(codePoint) != Character.SURROGATE
        && (!isIgnorable(codePoint)
            || UCharacter.hasBinaryProperty(codePoint, UProperty.GRAPHEME_EXTEND)
            || UCharacter.hasBinaryProperty(codePoint, UProperty.JOIN_CONTROL));
  }

  private static boolean isVisible(int codePoint) {
    return codePoint != ' '
        && !isIgnorable(codePoint)
        && !UCharacter.hasBinaryProperty(codePoint, UProperty.GRAPHEME_EXTEND);
  }

  /** Whether {@code codePoint} is drawn as nothing. */
  private static boolean isIgnorable(int codePoint) {
    return UCharacter.hasBinaryProperty(codePoint, UProperty.DEFAULT_IGNORABLE_CODE_POINT)
        || (UCharacter.getType(codePoint) == UCharacterCategory.FORMAT
            && !UCharacter.hasBinaryProperty(codePoint, UProperty.PREPENDED_CONCATENATION_MARK))
        || BLANK_SYMBOLS.contains(codePoint);
  }
}
