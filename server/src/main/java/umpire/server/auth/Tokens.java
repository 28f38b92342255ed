package umpire.server.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.SecureRandom;
import java.util.Base64;
import java.util.HexFormat;
import java.util.regex.Pattern;
import umpire.engine.protocol.Ids;

/** Generates, derives and hashes bearer tokens and handover secrets, which have the same format. */
public final class Tokens {
  private static final Pattern FORMAT = Pattern.compile("[A-Za-z0-9_-]{43}");
  private static final int SECRET_BYTES = 32;
  private static final SecureRandom RANDOM = new SecureRandom();

  private Tokens() {}

  public static String generateSecret() {
    byte[] secret = new byte[SECRET_BYTES];
    RANDOM.nextBytes(secret);
    return encodeSecret(secret);
  }

  /** Derives a token that only a client who knows both arguments can compute. */
  public static String deriveToken(String handoverSecret, String requestId) {
    return encodeSecret(Ids.sha256((handoverSecret + "/token/" + requestId).getBytes(UTF_8)));
  }

  /** Returns the form in which {@code secret} is stored. */
  public static String hashSecret(String secret) {
    return HexFormat.of().formatHex(Ids.sha256(secret.getBytes(UTF_8)));
  }

  static boolean isWellFormed(String token) {
    return FORMAT.matcher(token).matches();
  }

  private static String encodeSecret(byte[] secret) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(secret);
  }
}
