package umpire.server;

import io.netty.util.NetUtil;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import umpire.api.Require;

/** Parses the URLs that an operator configures, and builds the server's own. */
public final class Urls {
  private Urls() {}

  /**
   * Parses an HTTP or HTTPS URL, and normalizes its path to end with a slash.
   *
   * @param description names the value in the error message
   * @throws IllegalArgumentException if {@code text} is not such a URL, or has user information, a
   *     query or a fragment
   */
  public static URI parse(String description, String text) {
    String errorMessage = description + " must look like https://example.com, not " + text;
    try {
      var url = new URI(new URI(text.strip()).toASCIIString());
      Require.that(
          url.getHost() != null
              && url.getScheme() != null
              && url.getScheme().matches("(?i)https?")
              && url.getRawUserInfo() == null
              && url.getRawQuery() == null
              && url.getRawFragment() == null,
          errorMessage);
      return new URI(toOrigin(url) + url.getRawPath() + "/").normalize();
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException(errorMessage, e);
    }
  }

  /** Returns the origin of {@code url} as a browser sends it in the {@code Origin} header. */
  static String toOrigin(URI url) {
    String scheme = url.getScheme().toLowerCase(Locale.ROOT);
    boolean hasDefaultPort =
        url.getPort() == -1 || url.getPort() == (scheme.equals("http") ? 80 : 443);
    return scheme
        + "://"
        + url.getHost().toLowerCase(Locale.ROOT)
        + (hasDefaultPort ? "" : ":" + url.getPort());
  }

  /**
   * Returns the address by which this machine reaches a server that listens on {@code bindAddress}.
   */
  static InetAddress toLocalAddress(InetAddress bindAddress) {
    return bindAddress.isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : bindAddress;
  }

  static URI createHttpUrl(InetAddress address, int port, String path) {
    return URI.create(
        "http://" + NetUtil.toSocketAddressString(NetUtil.toAddressString(address), port) + path);
  }

  /**
   * Finds the address by which other devices reach a server that listens on {@code bindAddress}.
   */
  static Optional<InetAddress> findExternalAddress(InetAddress bindAddress) {
    if (!bindAddress.isAnyLocalAddress()) {
      return Optional.of(bindAddress).filter(address -> !address.isLoopbackAddress());
    }
    // Bridges for containers and virtual machines have higher indexes than the physical interface.
    return NetUtil.NETWORK_INTERFACES.stream()
        .sorted(Comparator.comparingInt(NetworkInterface::getIndex))
        .flatMap(NetworkInterface::inetAddresses)
        .filter(address ->
            address instanceof Inet4Address
                && !address.isLoopbackAddress()
                && !address.isLinkLocalAddress())
        .findFirst();
  }
}
