package umpire.cluster.membership;

import static org.assertj.core.api.Assertions.assertThat;

import com.typesafe.config.Config;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.apache.pekko.cluster.Invalid;
import org.apache.pekko.cluster.Valid$;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import umpire.engine.spi.ShardHost;

/** Calls the checker as Pekko does. ClusterIT tests the refusals between real processes. */
class JoinCheckerTest {
  private static final String JOINING_ADDRESS = "127.0.0.1:7352";
  private static final Config MEMBER = JoinChecker.createConfig("127.0.0.1:7351", 2, "main");
  private static final Config RELEASE_0_1_0 = MEMBER.withOnlyPath(JoinChecker.DATABASE_KEY);

  private final JoinChecker checker = new JoinChecker();
  private final List<String> refusals = new ArrayList<>();
  private final Map<String, String> memberNonces = new HashMap<>();
  private final List<Runnable> unregisterActions =
      new ArrayList<>(
          List.of(
              JoinChecker.registerNode("127.0.0.1:7351", createHost(memberNonces), _ -> {}),
              JoinChecker.registerNode(JOINING_ADDRESS, createHost(memberNonces), refusals::add)));

  @AfterEach
  void unregisterNodes() {
    unregisterActions.forEach(Runnable::run);
  }

  @Test
  void aNodeOnAPhysicalCopyOfTheDatabaseIsRefused() {
    assertThat(tryJoin(createJoiningConfig(2, "main"), MEMBER)).isTrue();
    unregisterActions.add(
        JoinChecker.registerNode(
            JOINING_ADDRESS, createHost(new HashMap<>(memberNonces)), refusals::add));

    assertThat(tryJoin(createJoiningConfig(2, "main"), MEMBER)).isFalse();
    assertThat(refusals).singleElement().asString().contains("a copy of the cluster's");
  }

  @Test
  void aNodeWithTheSameWireVersionAndDatabaseJoins() {
    assertThat(tryJoin(createJoiningConfig(2, "main"), MEMBER)).isTrue();
    assertThat(refusals).isEmpty();
  }

  @Test
  void aNodeWithAnotherWireVersionLearnsBothVersions() {
    assertThat(tryJoin(createJoiningConfig(3, "main"), MEMBER)).isFalse();
    assertThat(refusals)
        .singleElement()
        .asString()
        .startsWith("its wire version is 3, but the cluster's is 2;")
        .doesNotContain("database");
  }

  @Test
  void aNodeWithAnotherDatabaseLearnsThatCause() {
    assertThat(tryJoin(createJoiningConfig(2, "copy"), MEMBER)).isFalse();
    assertThat(refusals)
        .singleElement()
        .asString()
        .contains("--db must name the same database")
        .doesNotContain("wire version");
  }

  @Test
  void aNodeDoesNotJoinAClusterThatSendsNoWireVersion() {
    assertThat(checker.check(RELEASE_0_1_0, createJoiningConfig(2, "main")))
        .isInstanceOf(Invalid.class);
    assertThat(refusals)
        .singleElement()
        .asString()
        .startsWith("its wire version is 2, but the cluster's is 1 (release 0.1.0);");
  }

  /** Such a node does not check the wire version itself. */
  @Test
  void aMemberRefusesANodeThatSendsNoWireVersion() {
    assertThat(checker.check(RELEASE_0_1_0, hideSensitiveKeys(MEMBER))).isInstanceOf(Invalid.class);
  }

  /** Returns a host that has only the nonces of a database. */
  private static ShardHost createHost(Map<String, String> nonces) {
    return (ShardHost)
        java.lang.reflect.Proxy.newProxyInstance(
            ShardHost.class.getClassLoader(),
            new Class<?>[] {ShardHost.class},
            (_, method, arguments) -> {
              if (method.getName().equals("writeNonce")) {
                nonces.put((String) arguments[0], (String) arguments[1]);
              }
              return CompletableFuture.completedFuture(
                  Optional.ofNullable(nonces.get(arguments[0])));
            });
  }

  private boolean tryJoin(Config joining, Config member) {
    return checker.check(hideSensitiveKeys(joining), hideSensitiveKeys(member)) instanceof Valid$
        && checker.check(hideSensitiveKeys(member), joining) instanceof Valid$;
  }

  private static Config createJoiningConfig(int wireVersion, String databaseId) {
    return JoinChecker.createConfig(JOINING_ADDRESS, wireVersion, databaseId);
  }

  private static Config hideSensitiveKeys(Config config) {
    return config.withoutPath(JoinChecker.JOINING_KEY);
  }
}
