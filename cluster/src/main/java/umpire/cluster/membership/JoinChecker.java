package umpire.cluster.membership;

import static java.util.Objects.requireNonNull;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.pekko.cluster.ConfigValidation;
import org.apache.pekko.cluster.Invalid;
import org.apache.pekko.cluster.JoinConfigCompatChecker;
import org.apache.pekko.cluster.Valid$;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;
import umpire.engine.spi.ShardHost;

/**
 * Refuses a node that has another wire version, and so could not decode the cluster's messages, or
 * that uses another database, and so would hide existing rooms and store new ones elsewhere.
 * pekko.conf names this class.
 *
 * <p>Pekko runs the check on a member first. Only if that passes does the joining node receive the
 * member's settings and run the check too. So a member logs a mismatch but passes it, and the
 * joining node, which then knows the cause, refuses to join. In either case it is the joining node
 * that enforces the result.
 *
 * <p>A physical copy of a database has the same id. So the member also writes a nonce of the
 * joining node to its database, and that node must find it in its own.
 */
public final class JoinChecker extends JoinConfigCompatChecker {
  // Nodes of every version exchange these keys, so they must never change.
  static final String WIRE_VERSION_KEY = "umpire.wire-version";
  static final String DATABASE_KEY = "umpire.database";
  static final String ADDRESS_KEY = "umpire.address";
  static final String NONCE_KEY = "umpire.nonce";

  /** The check blocks Pekko's membership actor, which must not miss many heartbeats. */
  private static final long NONCE_TIMEOUT_MS = 2_000;

  private record Node(ShardHost host, Consumer<String> refusalListener) {}

  /** pekko.conf marks this key as sensitive, so Pekko hides it from the check on a member. */
  static final String JOINING_KEY = "umpire.joining";

  /** The wire version of release 0.1.0, which neither sends nor checks one. */
  private static final int IMPLICIT_WIRE_VERSION = 1;

  private static final Logger LOG = LoggerFactory.getLogger(JoinChecker.class);

  /** Static, because Pekko creates this class by reflection and passes it nothing but settings. */
  private static final Map<String, Node> NODES_BY_ADDRESS = new ConcurrentHashMap<>();

  static Config createConfig(String address, int wireVersion, String databaseId) {
    return ConfigFactory.parseMap(
        Map.of(
            ADDRESS_KEY,
            address,
            WIRE_VERSION_KEY,
            wireVersion,
            DATABASE_KEY,
            databaseId,
            NONCE_KEY,
            UUID.randomUUID().toString(),
            JOINING_KEY,
            true));
  }

  /**
   * Lets the checks of the node at {@code address} use its database, and pass the cause to {@code
   * refusalListener} if it may not join.
   *
   * @return an action that ends the registration
   */
  static Runnable registerNode(String address, ShardHost host, Consumer<String> refusalListener) {
    var node = new Node(host, refusalListener);
    NODES_BY_ADDRESS.put(address, node);
    return () -> NODES_BY_ADDRESS.remove(address, node);
  }

  @Override
  public Seq<String> requiredKeys() {
    return toSeq(List.of(WIRE_VERSION_KEY, DATABASE_KEY, ADDRESS_KEY, NONCE_KEY));
  }

  @Override
  public ConfigValidation check(Config remote, Config local) {
    return local.hasPath(JOINING_KEY)
        ? checkOnJoiningNode(local, remote)
        : checkOnMember(remote, local);
  }

  private static ConfigValidation checkOnJoiningNode(Config joining, Config member) {
    Node node = getNode(joining);
    Optional<String> mismatch =
        findMismatch(joining, member).or(() -> findNonceMismatch(node, joining));
    if (mismatch.isEmpty()) {
      return Valid$.MODULE$;
    }
    node.refusalListener().accept(mismatch.get());
    return new Invalid(toSeq(List.of(mismatch.get())));
  }

  private static ConfigValidation checkOnMember(Config joining, Config member) {
    Optional<String> mismatch = findMismatch(joining, member);
    if (mismatch.isEmpty()) {
      // If the write fails, the joining node finds no nonce.
      awaitResult(
          getNode(member)
              .host()
              .writeNonce(joining.getString(ADDRESS_KEY), joining.getString(NONCE_KEY)));
      return Valid$.MODULE$;
    }
    String node =
        joining.hasPath(ADDRESS_KEY) ? "node " + joining.getString(ADDRESS_KEY) : "a node";
    LOG.warn("refused {}: {}", node, mismatch.get());
    return joining.hasPath(WIRE_VERSION_KEY)
        ? Valid$.MODULE$
        : new Invalid(toSeq(List.of(mismatch.get())));
  }

  private static Optional<String> findMismatch(Config joining, Config member) {
    if (getWireVersion(joining) != getWireVersion(member)) {
      return Optional.of(
          "its wire version is "
              + describeWireVersion(joining)
              + ", but the cluster's is "
              + describeWireVersion(member)
              + "; to change it, stop every node before starting any on the other release");
    }
    if (!findDatabaseId(joining).equals(findDatabaseId(member))) {
      return Optional.of(
          "it uses a different database; --db must name the same database on every node");
    }
    return Optional.empty();
  }

  private static Optional<String> findNonceMismatch(Node node, Config joining) {
    Optional<String> storedNonce =
        awaitResult(node.host().findNonce(joining.getString(ADDRESS_KEY))).flatMap(nonce -> nonce);
    return storedNonce.equals(Optional.of(joining.getString(NONCE_KEY)))
        ? Optional.empty()
        : Optional.of(
            "its database lacks a value that a member has just written, so it is a copy of the"
                + " cluster's, or is not responding; --db must name the same database on every"
                + " node");
  }

  private static Node getNode(Config config) {
    return requireNonNull(NODES_BY_ADDRESS.get(config.getString(ADDRESS_KEY)));
  }

  /** Returns empty after a failure or a timeout. */
  private static <T> Optional<T> awaitResult(CompletableFuture<T> future) {
    return future
        .thenApply(Optional::of)
        .exceptionally(_ -> Optional.empty())
        .completeOnTimeout(Optional.empty(), NONCE_TIMEOUT_MS, TimeUnit.MILLISECONDS)
        .join();
  }

  private static int getWireVersion(Config node) {
    return node.hasPath(WIRE_VERSION_KEY) ? node.getInt(WIRE_VERSION_KEY) : IMPLICIT_WIRE_VERSION;
  }

  private static String describeWireVersion(Config node) {
    return getWireVersion(node) + (node.hasPath(WIRE_VERSION_KEY) ? "" : " (release 0.1.0)");
  }

  private static Optional<String> findDatabaseId(Config node) {
    return node.hasPath(DATABASE_KEY)
        ? Optional.of(node.getString(DATABASE_KEY))
        : Optional.empty();
  }

  private static Seq<String> toSeq(List<String> values) {
    return CollectionConverters.asScala(values).toList();
  }
}
