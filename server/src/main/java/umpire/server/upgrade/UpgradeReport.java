package umpire.server.upgrade;

import io.netty.util.concurrent.ImmediateEventExecutor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import umpire.engine.journal.GameVersion;
import umpire.engine.journal.LoadedRoom;
import umpire.engine.ledger.StoredProfile;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.RulesError;
import umpire.engine.monitor.RulesWatchdog;
import umpire.engine.replay.Suspension;
import umpire.engine.room.MatchInspector;
import umpire.server.http.NettyEventLoop;
import umpire.store.Database;
import umpire.store.StoreScanner;

/** What a server with some games would do with a store's unfinished matches and profiles. */
public final class UpgradeReport implements StoreScanner.Visitor {
  /**
   * Matches of {@code game} that would go from {@code storedVersion} to {@code version}, which may
   * be the same.
   */
  public record Route(String game, int storedVersion, int version) {}

  /** Profiles of {@code game} that it cannot read, for {@code reason}. */
  public record UnreadableProfile(String game, String reason) {}

  private final GameCatalog catalog;
  private final MatchInspector inspector;
  private final SortedMap<Route, Long> countsByRoute =
      new TreeMap<>(Comparator.comparing(Route::game).thenComparingInt(Route::storedVersion));
  private final SortedMap<Suspension, List<String>> roomsBySuspension =
      new TreeMap<>(Suspension.ORDER);
  private final SortedMap<UnreadableProfile, Long> countsByProfileError =
      new TreeMap<>(
          Comparator.comparing(UnreadableProfile::game).thenComparing(UnreadableProfile::reason));

  private Set<String> runningFingerprints = Set.of();
  private long uncheckpointedCount;
  private long format1MatchCount;

  private UpgradeReport(GameCatalog catalog) {
    this.catalog = catalog;
    inspector = new MatchInspector(catalog, new NettyEventLoop(ImmediateEventExecutor.INSTANCE));
  }

  /**
   * Reads {@code database} without changing it. A server may be using it.
   *
   * @throws umpire.store.StoreException if there is no store, or it can't be read
   */
  public static UpgradeReport inspectStore(Database database, GameCatalog catalog) {
    var report = new UpgradeReport(catalog);
    try (var _ = RulesWatchdog.start()) {
      StoreScanner.scanStore(database, report);
    }
    return report;
  }

  /** Returns the number of matches that would continue or be migrated, by route. */
  public SortedMap<Route, Long> getCountsByRoute() {
    return Collections.unmodifiableSortedMap(countsByRoute);
  }

  /** Returns the rooms whose matches would be suspended, by cause. */
  public SortedMap<Suspension, List<String>> getRoomsBySuspension() {
    return Collections.unmodifiableSortedMap(roomsBySuspension);
  }

  public SortedMap<UnreadableProfile, Long> getCountsByProfileError() {
    return Collections.unmodifiableSortedMap(countsByProfileError);
  }

  /**
   * Returns the number of matches that continue only if the running server checkpoints them as it
   * stops.
   */
  public long getUncheckpointedCount() {
    return uncheckpointedCount;
  }

  /**
   * Returns the number of matches that would continue, and that format 1 last wrote. They have no
   * digests, so other rules would replay them unnoticed.
   */
  public long getFormat1MatchCount() {
    return format1MatchCount;
  }

  @Override
  public void visitRunningCode(Set<String> fingerprints) {
    runningFingerprints = fingerprints;
  }

  @Override
  public void visitRoom(String roomId, LoadedRoom room) {
    MatchInspector.Verdict verdict = inspector.inspectRoom(roomId, room);
    if (verdict.suspension().isPresent()) {
      Suspension suspension = verdict.suspension().get();
      // The server that is playing the match checkpoints it as it stops, which leaves nothing to
      // replay.
      if (suspension.cause() != Suspension.Cause.DIVERGED_REPLAY
          || verdict.fingerprint().filter(runningFingerprints::contains).isEmpty()) {
        roomsBySuspension.computeIfAbsent(suspension, _ -> new ArrayList<>()).add(roomId);
        return;
      }
      uncheckpointedCount++;
    }
    if (verdict.fingerprint().isEmpty()) {
      format1MatchCount++;
    }
    GameVersion stored = verdict.stored();
    int version =
        catalog.findRoute(stored.game(), stored.version()).orElseThrow().getManifest().version();
    countsByRoute.merge(new Route(stored.game(), stored.version(), version), 1L, Long::sum);
  }

  /** Nobody can join a game that is not installed, so its profiles are not checked. */
  @Override
  public void visitProfile(String gameId, StoredProfile profile) {
    try {
      catalog
          .findGame(gameId)
          .filter(game -> game.getEconomy().isPresent())
          .ifPresent(game -> game.createReader(profile.version()).readProfile(profile.json()));
    } catch (RulesError error) {
      countsByProfileError.merge(new UnreadableProfile(gameId, error.getSummary()), 1L, Long::sum);
    }
  }
}
