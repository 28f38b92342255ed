package umpire.testkit.simulate.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SequencedMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import umpire.api.Account;
import umpire.api.Belongings;
import umpire.api.Effect;
import umpire.api.Event;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.SideWrite;
import umpire.engine.json.RawJson;
import umpire.engine.ledger.LedgerAccount;
import umpire.engine.ledger.LedgerChange.Posting;
import umpire.testkit.Ledger;
import umpire.testkit.simulate.trace.JournalPosition;
import umpire.testkit.simulate.trace.TraceFormatter;

/**
 * Checks that no item is duplicated or lost. Each write must have exactly the transfers of its
 * replayed events, plus escrow refunds. No transfer may overdraw a player's account, and each
 * {@code Joined} event must carry the player's current holdings.
 */
public final class LedgerCheck {
  private final Map<LedgerAccount, SortedMap<String, Long>> balancesByAccount = new HashMap<>();

  private LedgerCheck() {}

  /**
   * Returns the number of transfers checked.
   *
   * @param timelinesByRoom a violation in the final ledger is reported at the end of the first
   * @param writes the writes of all rooms, in commit order
   * @param assertion the author's assertion on {@code storedLedger}
   */
  public static long checkTransfers(
      SequencedMap<String, Timeline> timelinesByRoom,
      List<RoomWrite> writes,
      Ledger storedLedger,
      Consumer<Ledger> assertion) {
    var check = new LedgerCheck();
    for (RoomWrite write : writes) {
      check.checkWrite(write, requireNonNull(timelinesByRoom.get(write.room())));
    }
    JournalPosition end = timelinesByRoom.sequencedValues().getFirst().getFinalState().position();
    List<String> discrepancies = storedLedger.reconcile().faults();
    if (!discrepancies.isEmpty()) {
      throw createViolation(end, discrepancies.getFirst());
    }
    try {
      assertion.accept(storedLedger);
    } catch (AssertionError error) {
      throw new InvariantViolation(
          Invariant.ITEM_CONSERVATION, end, String.valueOf(error.getMessage()).strip(), error);
    }
    return storedLedger.postings().size();
  }

  private void checkWrite(RoomWrite write, Timeline timeline) {
    var expectedPostings = new ArrayList<Posting>();
    for (int index = (int) write.position(); index < write.nextPosition(); index++) {
      JournalEntry entry = timeline.getEntries().get(index);
      ReplayedRoom state = timeline.getStateAt(index + 1);
      if (entry instanceof JournalEntry.MatchEvent(_, Event.Joined<RawJson> joined, _)) {
        checkHoldings(joined, state);
      }
      for (Posting posting : computePostings(entry, state)) {
        applyPosting(posting, state.position());
        expectedPostings.add(posting);
      }
    }
    List<Posting> storedPostings = listStoredPostings(write);
    ReplayedRoom stateAfterWrite = timeline.getStateAt((int) write.nextPosition());
    if (!storedPostings.equals(expectedPostings) && !stateAfterWrite.isAbortedByRulesError()) {
      throw createViolation(
          stateAfterWrite.position(),
          "A commit's transfers differ from those of its replayed events."
              + TraceFormatter.formatDiff(
                  "stored", storedPostings.toString(), "replayed", expectedPostings.toString()));
    }
  }

  /** Returns the postings that {@code entry} causes. {@code state} is the state after it. */
  private List<Posting> computePostings(JournalEntry entry, ReplayedRoom state) {
    var postings = new ArrayList<Posting>();
    switch (entry) {
      case JournalEntry.MatchEvent _ -> {
        for (Effect effect : state.match().orElseThrow().getEffects()) {
          if (effect
              instanceof Effect.Transfer(Account from, Account to, String item, long quantity)) {
            postings.add(
                new Posting(
                    resolveAccount(from, state), resolveAccount(to, state), item, quantity));
          }
        }
      }
      case JournalEntry.InventoryReleased(String playerId) -> {
        LedgerAccount escrow = LedgerAccount.escrow(playerId);
        LedgerAccount holdings = LedgerAccount.holdings(playerId);
        getBalances(escrow)
            .forEach(
                (item, quantity) -> postings.add(new Posting(escrow, holdings, item, quantity)));
      }
      default -> {}
    }
    return postings;
  }

  private static List<Posting> listStoredPostings(RoomWrite write) {
    return write.sideWrites().stream()
        .flatMap(sideWrite ->
            sideWrite instanceof SideWrite.LedgerUpdate update
                    && update.change() instanceof Posting posting
                ? Stream.of(posting)
                : Stream.empty())
        .toList();
  }

  private void checkHoldings(Event.Joined<RawJson> joined, ReplayedRoom state) {
    Map<String, Long> actual =
        joined.belongings().map(Belongings::holdings).orElseGet(TreeMap::new);
    Map<String, Long> expected =
        getBalances(resolveAccount(new Account.Holdings(joined.seat()), state));
    if (!actual.equals(expected)) {
      throw createViolation(
          state.position(),
          "The holdings in a Joined event differ from the ledger balances."
              + TraceFormatter.formatDiff(
                  "event", actual.toString(), "ledger", expected.toString()));
    }
  }

  private void applyPosting(Posting posting, JournalPosition position) {
    long balance = getBalances(posting.from()).getOrDefault(posting.item(), 0L);
    if (posting.from().isPersonal() && balance < posting.quantity()) {
      throw createViolation(
          position,
          "The rules transfer %d %s from the %s of %s, whose balance is %d. The room aborted the match."
              .formatted(
                  posting.quantity(),
                  posting.item(),
                  posting.from().kind().name().toLowerCase(Locale.ROOT),
                  posting.from().player(),
                  balance));
    }
    adjustBalance(posting.from(), posting.item(), -posting.quantity());
    adjustBalance(posting.to(), posting.item(), posting.quantity());
  }

  /** Removes a balance of 0, as the holdings in an event do. */
  private void adjustBalance(LedgerAccount account, String item, long delta) {
    getBalances(account)
        .merge(item, delta, (balance, _) -> balance + delta == 0 ? null : balance + delta);
  }

  private SortedMap<String, Long> getBalances(LedgerAccount account) {
    return balancesByAccount.computeIfAbsent(account, _ -> new TreeMap<>());
  }

  private static LedgerAccount resolveAccount(Account account, ReplayedRoom state) {
    return switch (account) {
      case Account.Holdings(int seat) -> LedgerAccount.holdings(requirePlayerId(seat, state));
      case Account.Escrow(int seat) -> LedgerAccount.escrow(requirePlayerId(seat, state));
      case Account.Source() -> LedgerAccount.SOURCE;
      case Account.Sink() -> LedgerAccount.SINK;
    };
  }

  private static String requirePlayerId(int seat, ReplayedRoom state) {
    return state
        .findPlayerId(seat)
        .orElseThrow(() ->
            createViolation(
                state.position(),
                "A transfer names seat " + seat + ", which has no human player."));
  }

  private static InvariantViolation createViolation(JournalPosition position, String message) {
    return new InvariantViolation(Invariant.ITEM_CONSERVATION, position, message);
  }
}
