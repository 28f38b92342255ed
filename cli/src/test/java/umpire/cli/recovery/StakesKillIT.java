package umpire.cli.recovery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static umpire.cli.recovery.ScriptedDuel.ATTACK_STEP;
import static umpire.cli.recovery.ScriptedDuel.ESCROW_STEP;
import static umpire.cli.recovery.ScriptedDuel.FIRST_STAKE_STEP;
import static umpire.cli.recovery.ScriptedDuel.FORFEIT_STEP;
import static umpire.cli.recovery.ScriptedDuel.WIN_BY_DEATH;
import static umpire.cli.recovery.ScriptedDuel.WIN_BY_FORFEIT;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import umpire.api.Lists;
import umpire.cli.harness.ServerProcess;
import umpire.cli.harness.UmpireJar;
import umpire.testkit.network.TestClient;

/** Brings one duel to each step from stake to payout, and then kills the server. */
@Timeout(300)
class StakesKillIT {
  @TempDir Path directory;

  @Test
  void everyItemHasExactlyOneOwner() throws IOException {
    List<ScriptedDuel> duels;
    try (ServerProcess server = startServer()) {
      duels = playToKillSteps(server.createClient());
    }
    assertThat(auditStore(duels.size())).containsPattern("ruby: .* [1-9]\\d* in escrow");

    try (ServerProcess server = startServer()) {
      duels.forEach(duel -> duel.setServer(server.getUrl()));
      assertThat(duels).extracting(ScriptedDuel::verifyOwnership).contains(true, false);
      duels.forEach(ScriptedDuel::connectPlayers);
      runConcurrently(duels, ScriptedDuel::playToEnd);
    }
    assertThat(auditStore(duels.size()))
        .contains("Audit entries listed: " + duels.size())
        .doesNotContainPattern("[1-9]\\d* in escrow");
    try (ServerProcess server = startServer()) {
      duels.forEach(duel -> duel.setServer(server.getUrl()));
      assertThat(duels).allMatch(ScriptedDuel::verifyOwnership);
    }
  }

  /** Returns while the last moves of some duels are in flight, so that they race with the kill. */
  private static List<ScriptedDuel> playToKillSteps(TestClient client) {
    List<ScriptedDuel> acknowledged =
        IntStream.range(FIRST_STAKE_STEP, WIN_BY_DEATH.size())
            .mapToObj(step -> new ScriptedDuel(client, WIN_BY_DEATH, step))
            .toList();
    List<ScriptedDuel> racing =
        Stream.of(FIRST_STAKE_STEP, ESCROW_STEP, ESCROW_STEP, FORFEIT_STEP, FORFEIT_STEP)
            .map(step -> new ScriptedDuel(client, WIN_BY_FORFEIT, step))
            .toList();
    // The countdown and the death last only seconds, so those steps are taken just before the kill.
    List<ScriptedDuel> deferred =
        Lists.map(
            List.of(ATTACK_STEP + 1, ESCROW_STEP, ATTACK_STEP),
            step -> acknowledged.get(step - FIRST_STAKE_STEP));
    List<ScriptedDuel> all = Stream.concat(acknowledged.stream(), racing.stream()).toList();
    runConcurrently(
        all,
        duel ->
            duel.playThrough(
                deferred.contains(duel) || racing.contains(duel)
                    ? Math.min(duel.getKillStep(), ATTACK_STEP) - 1
                    : duel.getKillStep()));
    deferred.forEach(duel -> duel.playThrough(duel.getKillStep()));
    CompletableFuture.anyOf(
            racing.stream()
                .map(duel -> duel.sendMove(duel.getKillStep()))
                .toArray(CompletableFuture<?>[]::new))
        .join();
    return all;
  }

  /** Raises the whip's strength, so that a fight takes only seconds. */
  private ServerProcess startServer() throws IOException {
    try (InputStream items = getClass().getResourceAsStream("/manifests/duel-arena/items.json")) {
      Files.writeString(
          Files.createDirectories(directory.resolve("manifests/duel-arena")).resolve("items.json"),
          new String(items.readAllBytes(), UTF_8).replace(": 82", ": 1000"));
    }
    return ServerProcess.start(directory, "--manifests", "manifests", "--rate-scale", "100");
  }

  private static void runConcurrently(List<ScriptedDuel> duels, Consumer<ScriptedDuel> action) {
    Lists.map(
            duels,
            duel ->
                CompletableFuture.runAsync(() -> action.accept(duel), Thread::startVirtualThread))
        .forEach(CompletableFuture::join);
  }

  /** Checks the ledger of the killed server, and returns the audit's output. */
  private String auditStore(int duelCount) throws IOException {
    String output = UmpireJar.run(directory, "audit").requireSuccess();
    assertThat(output)
        .contains("coins: %d issued, 0 consumed".formatted(duelCount * 200_000))
        .contains("ruby: %d issued, 0 consumed".formatted(duelCount * 20));
    return output;
  }
}
