package umpire.server.connection;

import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds a request's client behind the proxies that the operator trusts. Any thread may use it. */
public final class TrustedProxies {
  private static final Logger LOG = LoggerFactory.getLogger(TrustedProxies.class);
  private static final String FORWARDED_FOR = "X-Forwarded-For";

  /**
   * Some gateways append the client's port: {@code 203.0.113.7:40007} or {@code
   * [2001:db8::7]:40007}.
   */
  private static final Pattern PORT_SUFFIX = Pattern.compile("^([^:]*|\\[.*]):\\d+$");

  private final List<IpSubnetFilterRule> networks;
  private final AtomicBoolean warned = new AtomicBoolean();

  public TrustedProxies(List<IpSubnetFilterRule> networks) {
    this.networks = List.copyOf(networks);
  }

  boolean isTrusted(InetAddress address) {
    return networks.stream()
        .anyMatch(network -> network.matches(new InetSocketAddress(address, 0)));
  }

  /**
   * Returns the address of the client behind {@code peer}. Each proxy appends its own peer to
   * {@code X-Forwarded-For}. The entries before the last untrusted address come from the client, so
   * they are ignored.
   */
  InetAddress resolveClient(InetAddress peer, HttpHeaders headers) {
    InetAddress client = peer;
    for (String hop :
        List.of(String.join(",", headers.getAll(FORWARDED_FOR)).split(",", -1)).reversed()) {
      InetAddress hopAddress =
          NetUtil.createInetAddressFromIpAddressString(
              PORT_SUFFIX.matcher(hop.strip()).replaceFirst("$1"));
      if (!isTrusted(client) || hopAddress == null) {
        break;
      }
      client = hopAddress;
    }
    return client;
  }

  /**
   * Logs once that the untrusted {@code peer} seems to be the operator's proxy. Trusting it unasked
   * would let any client on that network forge its address.
   */
  void warnIfProxy(InetAddress peer, HttpHeaders headers) {
    if (!warned.get()
        && headers.contains(FORWARDED_FOR)
        && isPrivate(peer)
        && !warned.getAndSet(true)) {
      String address = NetUtil.toAddressString(peer);
      LOG.warn(
          "{} sends X-Forwarded-For but is not trusted, so all of its clients share one address's"
              + " limits; if it is your proxy, add --trust-proxy {}",
          address,
          address);
    }
  }

  /**
   * Besides Java's own ranges, it accepts 100.64.0.0/10 and fc00::/7, which container networks use.
   */
  private static boolean isPrivate(InetAddress address) {
    byte[] bytes = address.getAddress();
    return address.isLoopbackAddress()
        || address.isSiteLocalAddress()
        || address.isLinkLocalAddress()
        || (bytes.length == 4
            ? bytes[0] == 100 && (bytes[1] & 0xc0) == 0x40
            : (bytes[0] & 0xfe) == 0xfc);
  }
}
