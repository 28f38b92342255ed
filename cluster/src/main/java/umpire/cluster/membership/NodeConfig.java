package umpire.cluster.membership;

import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import umpire.api.Lists;
import umpire.api.Require;

/**
 * The cluster settings of one node. An invalid value throws {@link IllegalArgumentException}.
 *
 * @param address the HOST:PORT at which the other nodes reach this one
 * @param seeds the same list on every node. The first forms the cluster once a majority is running
 * @param tlsDirectory contains ca.crt, tls.crt and tls.key. Required unless all is on loopback
 * @param bindAddress the HOST:PORT on which this node listens, if that differs from {@code address}
 */
public record NodeConfig(
    String address, List<String> seeds, Optional<Path> tlsDirectory, Optional<String> bindAddress) {
  private static final Set<String> WILDCARD_HOSTS = Set.of("0.0.0.0", "[::]");

  public NodeConfig(String address, List<String> seeds, Optional<Path> tlsDirectory) {
    this(address, seeds, tlsDirectory, Optional.empty());
  }

  public NodeConfig {
    address = normalizeAddress(address);
    seeds =
        seeds.stream()
            .filter(seed -> !seed.isBlank())
            .map(NodeConfig::normalizeAddress)
            .distinct()
            .toList();
    Require.that(!seeds.isEmpty(), "--cluster requires --seed-nodes: the same list on every node");
    bindAddress = bindAddress.map(NodeConfig::normalizeAddress);
    for (String member : Lists.plus(seeds, address)) {
      Require.that(
          !WILDCARD_HOSTS.contains(parseAddress(member).getHost()),
          member + " is a wildcard address, which other nodes cannot reach; use this machine's");
    }
    for (String member : Lists.plus(Lists.plus(seeds, address), bindAddress.orElse(address))) {
      Require.that(
          tlsDirectory.isPresent() || isLoopback(parseAddress(member).getHost()),
          member + " is not on loopback, so the nodes need mutual TLS: set --cluster-tls DIR");
    }
    tlsDirectory.ifPresent(TlsFiles::validate);
  }

  String getHost() {
    return parseAddress(address).getHost();
  }

  int getPort() {
    return parseAddress(address).getPort();
  }

  URI getBindAddress() {
    return parseAddress(bindAddress.orElse(address));
  }

  boolean isFirstSeed() {
    return address.equals(seeds.getFirst());
  }

  /** Pekko compares addresses as text. */
  private static String normalizeAddress(String address) {
    URI uri = parseAddress(address.strip().toLowerCase(Locale.ROOT));
    return uri.getHost() + ":" + uri.getPort();
  }

  private static URI parseAddress(String address) {
    String syntaxError =
        "a node address must be HOST:PORT, such as 10.0.0.1:7355, but is '" + address + "'";
    try {
      var uri = new URI("//" + address).parseServerAuthority();
      Require.that(
          uri.getPort() > 0
              && uri.getPort() <= 65_535
              && uri.getRawPath().isEmpty()
              && uri.getUserInfo() == null,
          syntaxError);
      return uri;
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException(syntaxError, e);
    }
  }

  private static boolean isLoopback(String host) {
    try {
      return Stream.of(InetAddress.getAllByName(host)).allMatch(InetAddress::isLoopbackAddress);
    } catch (UnknownHostException _) {
      return false;
    }
  }
}
