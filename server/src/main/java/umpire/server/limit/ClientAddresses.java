package umpire.server.limit;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.HexFormat;

/** Derives the address key under which a client's limits are counted. */
public final class ClientAddresses {
  /** The limit of an IPv6 network, as a multiple of the limit of one address. */
  static final int NETWORK_LIMIT_FACTOR = 4;

  private ClientAddresses() {}

  /** Returns the key of an IPv4 address, or of an IPv6 address's /64, which a household has. */
  public static String toKey(InetAddress address) {
    byte[] bytes = address.getAddress();
    HexFormat hex = HexFormat.of();
    return bytes.length == 4
        ? hex.formatHex(bytes)
        : hex.formatHex(bytes, 0, 6) + ':' + hex.formatHex(bytes, 6, 8);
  }

  /**
   * Returns the /48 of an IPv6 {@code key}, because one person can control all of its /64s. Any
   * other key is returned unchanged.
   */
  public static String toNetworkKey(String key) {
    int separatorIndex = key.indexOf(':');
    return separatorIndex < 0 ? key : key.substring(0, separatorIndex);
  }

  /**
   * Returns {@code key} as an address or a network, for people to read. Any other text is
   * unchanged.
   */
  public static String formatKey(String key) {
    if (!key.matches("\\p{XDigit}{8}|\\p{XDigit}{12}:\\p{XDigit}{4}")) {
      return key;
    }
    byte[] bytes = HexFormat.of().parseHex(key.replace(":", ""));
    return bytes.length == 4
        ? NetUtil.bytesToIpAddress(bytes)
        : NetUtil.bytesToIpAddress(Arrays.copyOf(bytes, 16)) + "/64";
  }
}
