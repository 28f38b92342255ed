package umpire.engine.room.state;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import umpire.api.Outcome;
import umpire.api.Seating;
import umpire.engine.journal.GameVersion;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.Occupant;
import umpire.engine.journal.RulesStamp;
import umpire.engine.ledger.Balances;
import umpire.engine.ledger.LedgerChange;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.Match;
import umpire.engine.protocol.Refusal;
import umpire.engine.protocol.RoomStatus;
import umpire.engine.replay.SuspensionException;
import umpire.engine.replay.TranscriptHash;
import umpire.engine.room.policy.HostedPolicy;
import umpire.engine.room.policy.PublicWorldPolicy;
import umpire.engine.room.policy.RoomPolicy;
import umpire.engine.spi.EventLoop;

/**
 * The state of one room. It is read-only outside this package: {@link StateWriter} changes it, with
 * the same code for live play and for recovery.
 */
public final class RoomState {
  final RoomClock clock;
  final SeatMap seats = new SeatMap();
  final FormerOccupants formerOccupants = new FormerOccupants();
  final DisplayNames names = new DisplayNames(seats, formerOccupants);
  final ChatLog chat = new ChatLog();

  final CommandDeduplicator acceptedCommands = new CommandDeduplicator(seats::isSeated);

  SequencedSet<String> kickedPlayers = Collections.emptySortedSet();
  RoomPolicy policy;
  RoomStatus status = RoomStatus.LOBBY;
  JournalEntry.@Nullable Configured settings;
  JournalEntry.@Nullable MatchStarted matchStart;
  JournalEntry.@Nullable MatchEnded matchEnd;
  @Nullable RulesStamp rules;
  @Nullable Match match;
  @Nullable SuspensionException suspension;
  @Nullable TranscriptHash transcriptHash;
  long checkpointTurn;
  boolean closed;
  boolean startDeferred;
  long nextPosition;
  long revision;

  private final String id;
  private final String code;
  private final GameCatalog catalog;
  private @Nullable Balances balances;

  RoomState(String id, String code, GameCatalog catalog, EventLoop loop) {
    this.id = id;
    this.code = code;
    this.catalog = catalog;
    clock = new RoomClock(loop);
    policy =
        catalog.findByPublicRoom(id).isPresent()
            ? new PublicWorldPolicy()
            : new HostedPolicy(Seating.FIXED);
  }

  public String getId() {
    return id;
  }

  public String getCode() {
    return code;
  }

  public RoomPolicy getPolicy() {
    return policy;
  }

  public RoomClock getClock() {
    return clock;
  }

  public SeatMap getSeats() {
    return seats;
  }

  public FormerOccupants getFormerOccupants() {
    return formerOccupants;
  }

  /** Whether a match is to start as soon as {@link #isEveryoneOnline} is true. */
  public boolean isStartDeferred() {
    return startDeferred;
  }

  /**
   * Whether each seated person is online. One whom the server disconnected is still stored as
   * online, but the clock is paused until they reconnect.
   */
  public boolean isEveryoneOnline() {
    return !clock.isPaused() && seats.listPeople().stream().allMatch(Occupant.Person::online);
  }

  public DisplayNames getNames() {
    return names;
  }

  public ChatLog getChat() {
    return chat;
  }

  public RoomStatus getStatus() {
    return status;
  }

  public boolean isClosed() {
    return closed;
  }

  /** Returns the journal position of the next entry. */
  public long getNextPosition() {
    return nextPosition;
  }

  /** Returns a number that increases whenever a frame's room part may have changed. */
  public long getRevision() {
    return revision;
  }

  public JournalEntry.Configured getSettings() {
    return requireNonNull(settings);
  }

  /** Returns a decision that stores {@code newSettings}, unless nothing would change. */
  public Decision decideSettings(JournalEntry.Configured newSettings) {
    return newSettings.equals(settings) ? Decision.none() : new Decision.Append(newSettings);
  }

  /**
   * Returns the rules of the running match, or else the highest installed version of the room's
   * game.
   */
  public Optional<GameDefinition> findGame() {
    return match != null && match.getGame() instanceof GameDefinition game
        ? Optional.of(game)
        : catalog.findGame(getSettings().game());
  }

  /**
   * As {@link #findGame}.
   *
   * @throws Refusal if the game is no longer installed
   */
  public GameDefinition requireGame() {
    return findGame().orElseGet(() -> catalog.requireGame(getSettings().game()));
  }

  /** Returns the rules under which the latest match was last played, unless format 1 stored it. */
  public Optional<RulesStamp> findRules() {
    return Optional.ofNullable(rules);
  }

  /** Returns the game and version under which the latest match was last played. */
  public Optional<GameVersion> findMatchVersion() {
    return findMatchStart()
        .map(JournalEntry.MatchStarted::setup)
        .map(setup ->
            new GameVersion(setup.game(), rules == null ? setup.version() : rules.version()));
  }

  /** Whether the room has an unfinished match that could not be restored. */
  public boolean isSuspended() {
    return suspension != null;
  }

  /** Returns the turn of the latest match at its last checkpoint, or else at its start. */
  public long getCheckpointTurn() {
    return checkpointTurn;
  }

  public Optional<SuspensionException> findSuspension() {
    return Optional.ofNullable(suspension);
  }

  /** Returns the match that is being played. */
  public Optional<Match> findMatch() {
    return Optional.ofNullable(match);
  }

  /** Returns the start of the latest match, which may have ended. */
  public Optional<JournalEntry.MatchStarted> findMatchStart() {
    return Optional.ofNullable(matchStart);
  }

  /** Returns the end of the latest match, if it has ended. */
  public Optional<JournalEntry.MatchEnded> findMatchEnd() {
    return Optional.ofNullable(matchEnd);
  }

  /** Returns the hash that the running match's transcript has if it ends with {@code outcome}. */
  public String computeTranscriptHash(Outcome outcome) {
    return requireNonNull(transcriptHash).computeFinalHash(outcome);
  }

  /**
   * Returns the seat of the longest-standing member who is online, or else of the longest-standing
   * one.
   */
  public Optional<Integer> findHostSeat() {
    List<Occupant.Person> people = policy.hasHost() ? seats.listPeople() : List.of();
    return people.stream()
        .filter(Occupant.Person::online)
        .findFirst()
        .or(() -> people.stream().findFirst())
        .flatMap(host -> seats.findSeat(host.player()));
  }

  /** Whether a member of longer standing than the person in {@code seat} is seated or displaced. */
  public boolean hasSeniorMember(int seat) {
    long since = seats.getPerson(seat).since();
    return Stream.concat(seats.listPeople().stream(), formerOccupants.getDisplaced().stream())
        .anyMatch(member -> member.since() < since);
  }

  /** Whether {@code player} has a seat, or has lost one against their will and was not kicked. */
  public boolean isMember(String player) {
    return seats.isSeated(player) || formerOccupants.findDisplaced(player).isPresent();
  }

  public Optional<String> findLastKicked() {
    return kickedPlayers.isEmpty() ? Optional.empty() : Optional.of(kickedPlayers.getLast());
  }

  /** Returns the seat of {@code viewer}, who is empty if they have no token. */
  public Optional<Integer> findSeat(Optional<String> viewer) {
    return viewer.isPresent() ? seats.findSeat(viewer.get()) : Optional.empty();
  }

  public boolean isKicked(String player) {
    return kickedPlayers.contains(player);
  }

  /**
   * Whether {@code viewer} may read the chat. A kicked player can return with no token, so after a
   * kick only seated players may.
   */
  public boolean canReadChat(Optional<String> viewer) {
    return kickedPlayers.isEmpty() || findSeat(viewer).isPresent();
  }

  /** Whether {@code commandId} is among the latest accepted commands of {@code player}. */
  public boolean hasAccepted(String player, String commandId) {
    return acceptedCommands.contains(player, commandId);
  }

  /** Returns why {@code viewer} may not see the room. An empty viewer has no token. */
  public Optional<Refusal> findAccessRefusal(Optional<String> viewer) {
    if (closed) {
      return Optional.of(Refusal.noSuchRoom());
    }
    if (!getSettings().locked() || viewer.filter(this::isMember).isPresent()) {
      return Optional.empty();
    }
    return Optional.of(
        viewer.filter(this::isKicked).isPresent()
            ? Refusal.kickedFromLockedRoom()
            : new Refusal(Refusal.FORBIDDEN, "the room is locked"));
  }

  /** Whether the room tracks the balances of {@code player}. */
  public boolean hasInventory(String player) {
    return balances != null && balances.hasPlayer(player);
  }

  /** Returns the postings that move the escrow of {@code player} back to their holdings. */
  public List<LedgerChange.Posting> computeRefunds(String player) {
    return getBalances().computeRefunds(player);
  }

  /**
   * Checks that {@code postings} can be applied in order.
   *
   * @throws ArithmeticException if one would overdraw or overflow an account
   */
  public void checkPostings(List<LedgerChange.Posting> postings) {
    getBalances().checkPostings(postings);
  }

  /** Most games have no inventories, so the balances are created at their first use. */
  Balances getBalances() {
    if (balances == null) {
      balances = new Balances();
    }
    return balances;
  }
}
