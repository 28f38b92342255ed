package umpire.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import umpire.api.Account;
import umpire.api.Context;
import umpire.api.Economy;
import umpire.api.Effect;
import umpire.api.Event;
import umpire.api.Game;
import umpire.api.Manifest;
import umpire.api.Status;
import umpire.api.Step;
import umpire.api.Viewer;
import umpire.engine.journal.EncodedEntries;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.RoomWrite;
import umpire.engine.journal.SideWrite;
import umpire.engine.ledger.LedgerChange;
import umpire.engine.spi.store.RoomRepository;
import umpire.testkit.Ledger.Posting;

class LedgerTest {
  /** A join mints 5 coins and saves a profile. A move stakes coins and audits the stake. */
  static final class StakeGame
      implements Game<StakeGame.Empty, StakeGame.Empty, StakeGame.Stake, StakeGame.Empty>,
          Economy<StakeGame.Empty, StakeGame.Profile, StakeGame.Stake> {
    record Empty() {}

    record Stake(long coins) {}

    record Profile(String title) {}

    @Override
    public Manifest manifest() {
      return Manifest.open("stake", "Stake", 2);
    }

    @Override
    public Empty defaults() {
      return new Empty();
    }

    @Override
    public Step<Empty> start(Empty options, int seatCount, Context context) {
      return Step.next(options);
    }

    @Override
    public Step<Empty> step(Empty state, Event<Stake> event, Context context) {
      return Step.next(
          state,
          switch (event) {
            case Event.Joined<Stake>(int seat, var _, var _) ->
                List.of(
                    new Effect.Transfer(Account.SOURCE, new Account.Holdings(seat), "coins", 5),
                    new Effect.SaveProfile(seat, new Profile("Baron")));
            case Event.Moved<Stake>(int seat, Stake stake) ->
                List.of(
                    new Effect.Transfer(
                        new Account.Holdings(seat),
                        new Account.Escrow(seat),
                        "coins",
                        stake.coins()),
                    new Effect.Audit("stake", List.of(seat), stake));
            default -> List.of();
          });
    }

    @Override
    public Empty view(Empty state, Viewer viewer) {
      return state;
    }

    @Override
    public Status status(Empty state) {
      return Status.playing(0);
    }

    @Override
    public boolean awaits(int seat, Empty view) {
      return false;
    }

    @Override
    public boolean isSettled(Empty state, int seat) {
      return true;
    }
  }

  private final Table<?, StakeGame.Stake, ?> table = Table.of(new StakeGame());
  private final Ledger ledger = table.ledger();
  private final Player<StakeGame.Stake, ?> ada = table.seat("Ada");

  @Test
  void balancesAreCurrentAndOmitZeros() {
    assertThat(ledger.holdings(ada)).isEqualTo(Map.of("coins", 5L));
    ada.plays(new StakeGame.Stake(5));

    assertThat(ledger.holdings(ada)).isEmpty();
    assertThat(ledger.escrow(ada)).isEqualTo(Map.of("coins", 5L));
  }

  @Test
  void changingAReturnedMapDoesNotChangeTheStore() {
    ledger.holdings(ada).put("coins", 99L);

    assertThat(ledger.holdings(ada)).isEqualTo(Map.of("coins", 5L));
    assertThat(ledger.reconcile().faults()).isEmpty();
  }

  @Test
  void postingsAndAuditEntriesNameTheGuest() {
    ada.plays(new StakeGame.Stake(2));
    var holdings = new Ledger.Account(Ledger.Account.Kind.HOLDINGS, ada.id());
    var escrow = new Ledger.Account(Ledger.Account.Kind.ESCROW, ada.id());

    assertThat(ledger.postings())
        .containsExactly(
            new Posting(Ledger.Account.SOURCE, holdings, "coins", 5),
            new Posting(holdings, escrow, "coins", 2));
    assertThat(ledger.audit())
        .containsExactly(new Ledger.AuditEntry("stake", List.of(ada.id()), "{\"coins\":2}"));
    assertThat(ledger.audit(StakeGame.Stake.class)).containsExactly(new StakeGame.Stake(2));
  }

  @Test
  void profileOutlastsTheRoomsClaim() {
    assertThat(ledger.room(ada)).contains(table.id());
    ada.leaves();

    assertThat(ledger.room(ada)).isEmpty();
    assertThat(ledger.profile(ada, StakeGame.Profile.class))
        .contains(new StakeGame.Profile("Baron"));
  }

  @Test
  void reconcileReportsEscrowThatNoRoomHasClaimed() {
    ada.plays(new StakeGame.Stake(2));
    RoomRepository rooms = table.server().getStore().rooms();
    long position = rooms.loadRoom(table.id()).join().orElseThrow().nextPosition();
    var entries = EncodedEntries.encode(List.of(new JournalEntry.Kicked("nobody")));
    var release = new SideWrite.LedgerUpdate("stake", 0, new LedgerChange.Release(ada.id()));
    rooms
        .commit(
            List.of(new RoomWrite(table.id(), position, position + 1, entries, List.of(release))))
        .join();

    assertThat(ledger.reconcile().faults()).singleElement().asString().contains(ada.id(), "escrow");
  }
}
