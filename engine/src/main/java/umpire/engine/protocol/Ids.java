package umpire.engine.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Base64;
import java.util.Locale;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;

/** Generates and parses the ids of rooms, matches and guests, and the short codes of rooms. */
public final class Ids {
  private static final int ID_BYTES = 16;
  private static final Pattern ID_PATTERN = Pattern.compile("[A-Za-z0-9_-]{22}");

  /**
   * Omits 0, O, 1, I, L, S and Z, which are easily confused, and vowels, which could form words.
   */
  private static final String CODE_ALPHABET = "23456789BCDFGHJKMNPQRTVWXY";

  private static final int CODE_LENGTH = 5;
  private static final Pattern CODE_PATTERN =
      Pattern.compile("[" + CODE_ALPHABET + "]{" + CODE_LENGTH + "}");
  private static final Pattern SEPARATOR_PATTERN = Pattern.compile("[\\s\\p{Z}\\p{Pd}\\p{Cf}]");

  private Ids() {}

  /** Generates an unguessable id. */
  public static String generateId(RandomGenerator random) {
    byte[] bytes = new byte[ID_BYTES];
    random.nextBytes(bytes);
    return fromBytes(bytes);
  }

  /** Creates an id from the first 16 of {@code bytes}, which must be random or a hash. */
  public static String fromBytes(byte[] bytes) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(Arrays.copyOf(bytes, ID_BYTES));
  }

  /** Returns the room id of the public world of {@code game}, which is the same on every server. */
  public static String getPublicRoomId(String game) {
    return fromBytes(sha256(("public/" + game).getBytes(UTF_8)));
  }

  public static boolean isId(String text) {
    return ID_PATTERN.matcher(text).matches();
  }

  public static String generateCode(RandomGenerator random) {
    var code = new StringBuilder();
    for (long bits = random.nextLong() >>> 1;
        code.length() < CODE_LENGTH;
        bits /= CODE_ALPHABET.length()) {
      code.append(CODE_ALPHABET.charAt((int) (bits % CODE_ALPHABET.length())));
    }
    return code.toString();
  }

  /** Parses a typed room code, ignoring case, character width, spaces and dashes. */
  public static Optional<String> parseCode(String input) {
    String code =
        SEPARATOR_PATTERN
            .matcher(Normalizer.normalize(input, Normalizer.Form.NFKC))
            .replaceAll("")
            .toUpperCase(Locale.ROOT);
    return Optional.of(code).filter(CODE_PATTERN.asMatchPredicate());
  }

  public static byte[] sha256(byte[] bytes) {
    return newSha256().digest(bytes);
  }

  public static MessageDigest newSha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}
