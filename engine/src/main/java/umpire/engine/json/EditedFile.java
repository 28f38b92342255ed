package umpire.engine.json;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.UnexpectedEndOfInputException;

/** Reads JSON as people save and type it, and explains what is wrong with it in their terms. */
final class EditedFile {
  /**
   * The first and the last line of a Markdown code block, in which chat apps send a file's text.
   */
  private static final Pattern CODE_FENCE = Pattern.compile("\\A(\\s*)```\\w*|```\\s*\\z");

  private static final Pattern DUPLICATE_MESSAGE =
      Pattern.compile("Duplicate[^\"']*(?<name>[\"'].*[\"'])");

  /** Common errors, by a pattern of the text around them. The first that matches applies. */
  private static final List<Map.Entry<Pattern, String>> CAUSES =
      List.of(
          createCause("//|/\\*|#", "JSON allows no comments"),
          createCause(",\\s*[\\]}]", "remove the comma after the last entry"),
          createCause("\\d,\\d", "write a number with no comma, such as 2500 or 2.5"),
          createCause("\\+\\d", "write a number with no plus sign"),
          createCause("(?<![\\d.])0\\d", "write a number with no leading zero"),
          createCause(
              "['\u2018\u2019\u201c\u201d\u201e]", "put text between straight double quotes (\")"),
          createCause(
              "[\\p{Zs}\\p{Cf}&&[^ ]]", "replace the invisible character with a plain space"));

  private EditedFile() {}

  /**
   * Returns the text of {@code file} as UTF-8. A byte order mark may select UTF-16, as PowerShell
   * writes it.
   */
  static byte[] convertToUtf8(byte[] file) {
    boolean isUtf16 = file.length > 1 && (file[0] & 0xfe) == 0xfe && (file[0] ^ file[1]) == 1;
    CharBuffer text = CharBuffer.allocate(file.length);
    boolean isMalformed =
        (isUtf16 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8)
            .newDecoder()
            .decode(ByteBuffer.wrap(file), text, true)
            .isError();
    String decoded = text.flip().toString().replaceFirst("^\uFEFF", "");
    if (isMalformed) {
      throw new InvalidJsonException(
          "line "
              + (decoded + ".").lines().count()
              + ": the text is in another encoding; save the file as UTF-8");
    }
    return CODE_FENCE.matcher(decoded).replaceAll("$1").getBytes(StandardCharsets.UTF_8);
  }

  /**
   * Describes the syntax error {@code error} in {@code json}, without the parser's advice to
   * programmers.
   */
  static String describeSyntaxError(byte[] json, JacksonException error) {
    Matcher duplicate = DUPLICATE_MESSAGE.matcher(error.getOriginalMessage());
    if (duplicate.lookingAt()) {
      return duplicate.group("name") + " is repeated";
    }
    TokenStreamLocation location = error.getLocation();
    int offset = Math.clamp(location == null ? 0 : location.getByteOffset(), 0, json.length);
    if (error instanceof UnexpectedEndOfInputException) {
      return "not valid JSON: it ends before a closing bracket or quote";
    }
    // The parser reports the unexpected character, or one of its later bytes.
    while (offset > 0 && offset < json.length && (json[offset] & 0xc0) == 0x80) {
      offset--;
    }
    int errorIndex = new String(json, 0, offset, StandardCharsets.UTF_8).length();
    String text = new String(json, StandardCharsets.UTF_8);
    return "not valid JSON: "
        + CAUSES.stream()
            .filter(cause ->
                cause
                    .getKey()
                    .matcher(text)
                    .results()
                    .anyMatch(match -> match.start() <= errorIndex && errorIndex <= match.end()))
            .map(Map.Entry::getValue)
            .findFirst()
            .orElse("a comma, a colon, a bracket or a double quote is missing or misplaced");
  }

  private static Map.Entry<Pattern, String> createCause(String regex, String advice) {
    return Map.entry(Pattern.compile(regex), advice);
  }
}
