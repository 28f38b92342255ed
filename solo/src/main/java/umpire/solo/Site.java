package umpire.solo;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSBodyImport;

/** What the rules' script takes from the site's own code. */
final class Site {
  private Site() {}

  @JSBody(
      params = {"key", "message"},
      imports = @JSBodyImport(alias = "hmac", fromModule = "../../solo/hmac.ts"),
      script = "return hmac.sign(key, message);")
  static native byte[] sign(String key, String message);
}
