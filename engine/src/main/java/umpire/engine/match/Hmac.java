package umpire.engine.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.InvalidKeyException;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** HMAC-SHA256. The browser build in the module {@code solo} replaces this class by its name. */
final class Hmac {
  private static final String ALGORITHM = "HmacSHA256";

  private static final ThreadLocal<Mac> MAC = ThreadLocal.withInitial(Hmac::createMac);

  private Hmac() {}

  static byte[] sign(String hexKey, String message) {
    Mac mac = MAC.get();
    try {
      mac.init(new SecretKeySpec(HexFormat.of().parseHex(hexKey), ALGORITHM));
    } catch (InvalidKeyException e) {
      throw new IllegalStateException(ALGORITHM + " accepts any key", e);
    }
    return mac.doFinal(message.getBytes(UTF_8));
  }

  private static Mac createMac() {
    try {
      return Mac.getInstance(ALGORITHM);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has " + ALGORITHM, e);
    }
  }
}
