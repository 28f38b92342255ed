package umpire.server.auth;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Refusal;
import umpire.store.Database;
import umpire.store.SqlStore;
import umpire.testkit.fake.FakeEventLoop;

/** A cluster node's monitor. The test completes each of its reads. */
class TokenMonitorTest {
  private record Read(List<String> tokenHashes, CompletableFuture<Map<String, Guest>> result) {}

  private static final Guest GUEST = new Guest("a".repeat(22), "Ada");
  private static final String TOKEN = Tokens.generateSecret();
  private static final String TOKEN_HASH = Tokens.hashSecret(TOKEN);

  private final FakeEventLoop loop = new FakeEventLoop();
  private final FakeEventLoop banListLoop = new FakeEventLoop();
  private final SqlStore store = new SqlStore(Database.inMemory());
  private final List<Read> reads = new ArrayList<>();
  private final TokenMonitor monitor = createMonitor();
  private final TokenWatch watch = monitor.watchToken(TOKEN).join();

  @AfterEach
  void closeStore() {
    store.close();
  }

  @Test
  void pollRevokesATokenThatAnotherNodeReplaced() {
    startPoll().result().complete(Map.of());

    assertThat(findRevocationCode()).contains(Refusal.BAD_TOKEN);
  }

  @Test
  void failedPollRevokesNothingAndIsRepeated() {
    startPoll().result().completeExceptionally(new IllegalStateException("outage"));

    assertThat(findRevocationCode()).isEmpty();
    assertThat(startPoll().tokenHashes()).containsExactly(TOKEN_HASH);
  }

  @Test
  void failedReadAfterALocalChangeRevokesTheWatch() {
    CompletableFuture<Void> change = monitor.applyGuestChange(GUEST.id());
    reads.removeLast().result().completeExceptionally(new IllegalStateException("outage"));

    assertThat(change).isCompleted();
    assertThat(findRevocationCode()).contains(Refusal.UNAVAILABLE);
  }

  @Test
  void olderReadDoesNotRevertARename() {
    var renamedGuest = new Guest(GUEST.id(), "Adele");
    Read poll = startPoll();
    monitor.applyGuestChange(GUEST.id());

    reads.removeLast().result().complete(Map.of(TOKEN_HASH, renamedGuest));
    poll.result().complete(Map.of(TOKEN_HASH, GUEST));

    assertThat(watch.getGuest()).isEqualTo(renamedGuest);
  }

  @Test
  void closedWatchesAreNotPolled() {
    watch.close();
    monitor
        .runWithWatch(
            TOKEN,
            _ -> {
              throw Refusal.unavailable();
            })
        .exceptionally(_ -> null)
        .join();

    assertThat(startPoll().tokenHashes()).isEmpty();
  }

  private Optional<String> findRevocationCode() {
    return watch.findRevocation().map(Refusal::getCode);
  }

  private Read startPoll() {
    loop.advance(TokenMonitor.POLL_INTERVAL_MS);
    return reads.removeLast();
  }

  private TokenMonitor createMonitor() {
    store.guests().addGuest(GUEST, TOKEN_HASH, 0).join();
    var banList = new BanList(store.bans(), banListLoop);
    return new TokenMonitor(
        new GuestAuthenticator(store.guests(), banList, loop, false),
        banList,
        tokenHashes -> {
          reads.add(new Read(tokenHashes, new CompletableFuture<>()));
          return reads.getLast().result();
        },
        loop,
        true);
  }
}
