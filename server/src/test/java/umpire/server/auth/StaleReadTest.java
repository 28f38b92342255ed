package umpire.server.auth;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import umpire.engine.protocol.Guest;
import umpire.engine.spi.store.BanRepository;
import umpire.engine.spi.store.GuestRepository;
import umpire.testkit.fake.FakeEventLoop;

/** The store's reads run concurrently with its writes, so a slow read can return an old value. */
class StaleReadTest {
  private static final Guest GUEST = new Guest("a".repeat(22), "Ada");

  private final FakeEventLoop loop = new FakeEventLoop();
  private final ManualRepository repository = new ManualRepository();

  @Test
  void guestThatWasReadBeforeAnInvalidationIsNotCached() {
    var authenticator = new GuestAuthenticator(repository, createBanList(), loop, true);
    String token = Tokens.generateSecret();
    authenticator.authenticateToken(token);
    authenticator.invalidateGuest(GUEST.id());
    repository.guestReads.removeFirst().complete(Optional.of(GUEST));

    CompletableFuture<Guest> laterAuthentication = authenticator.authenticateToken(token);
    assertThat(laterAuthentication).isNotDone();
    repository.guestReads.removeFirst().complete(Optional.empty());
    assertThat(laterAuthentication).isCompletedExceptionally();
  }

  @Test
  void tokenThatIsReplacedDuringItsAuthenticationIsRevoked() {
    BanList banList = createBanList();
    var authenticator = new GuestAuthenticator(repository, banList, loop, true);
    var monitor =
        new TokenMonitor(authenticator, banList, _ -> completedFuture(Map.of()), loop, false);
    CompletableFuture<TokenWatch> watch = monitor.watchToken(Tokens.generateSecret());

    monitor.applyGuestChange(GUEST.id());
    repository.guestReads.removeFirst().complete(Optional.of(GUEST));

    assertThat(watch.join().findRevocation()).isPresent();
  }

  @Test
  void listThatWasReadBeforeABanDoesNotLiftIt() {
    BanList banList = createBanList();
    loop.advance(BanList.REFRESH_INTERVAL_MS);
    CompletableFuture<Void> ban = banList.setBanned(GUEST.id(), true);
    repository.banReads.removeLast().complete(Set.of(GUEST.id()));
    assertThat(ban).isCompleted();

    repository.banReads.removeLast().complete(Set.of());
    assertThat(banList.isBanned(GUEST.id())).isTrue();
  }

  private BanList createBanList() {
    var banList = new BanList(repository, loop);
    repository.delaysBanReads = true;
    return banList;
  }

  /** The test completes each read. */
  private static final class ManualRepository implements GuestRepository, BanRepository {
    final List<CompletableFuture<Optional<Guest>>> guestReads = new ArrayList<>();
    final List<CompletableFuture<Set<String>>> banReads = new ArrayList<>();
    boolean delaysBanReads;

    @Override
    public CompletableFuture<Optional<Guest>> findGuestByTokenHash(String tokenHash) {
      guestReads.add(new CompletableFuture<>());
      return guestReads.getLast();
    }

    @Override
    public CompletableFuture<Set<String>> listBannedGuests() {
      if (!delaysBanReads) {
        return completedFuture(Set.of());
      }
      banReads.add(new CompletableFuture<>());
      return banReads.getLast();
    }

    @Override
    public CompletableFuture<Boolean> setBanned(String guestId, boolean banned) {
      return completedFuture(true);
    }

    @Override
    public CompletableFuture<Guest> addGuest(Guest guest, String tokenHash, long now) {
      throw new UnsupportedOperationException();
    }

    @Override
    public CompletableFuture<List<Guest>> findGuests(Set<String> guestIds) {
      throw new UnsupportedOperationException();
    }
  }
}
