package umpire.engine.room.inventory;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import umpire.api.Account;
import umpire.api.Effect;
import umpire.api.Outcome;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.MatchResult;
import umpire.engine.journal.SideWrite;
import umpire.engine.ledger.LedgerAccount;
import umpire.engine.ledger.LedgerChange;
import umpire.engine.ledger.LedgerChange.Posting;
import umpire.engine.match.EconomyAdapter;
import umpire.engine.match.GameAdapter;
import umpire.engine.match.Match;
import umpire.engine.match.MatchSetup;
import umpire.engine.match.RulesError;
import umpire.engine.room.state.Decision;
import umpire.engine.room.state.RoomState;

/** Turns a match's effects, and the departures of its players, into ledger updates. */
public final class EffectApplier {
  private final RoomState state;

  public EffectApplier(RoomState state) {
    this.state = state;
  }

  /**
   * Decides the side writes for all effects of the last step of {@code match}.
   *
   * @throws RulesError if an effect is invalid, in which case none is applied
   */
  public Decision applyEffects(Match match) {
    if (match.getEffects().isEmpty()) {
      return Decision.none();
    }

    var steps = new ArrayList<Decision>();
    var postings = new ArrayList<Posting>();
    for (Effect effect : match.getEffects()) {
      SideWrite sideWrite = toSideWrite(effect, match.getGame(), steps.size());
      steps.add(new Decision.Attach(sideWrite));
      if (sideWrite instanceof SideWrite.LedgerUpdate update
          && update.change() instanceof Posting posting) {
        postings.add(posting);
      }
    }
    try {
      state.checkPostings(postings);
    } catch (ArithmeticException e) {
      throw new RulesError(requireNonNull(e.getMessage()));
    }
    return new Decision.Sequence(steps);
  }

  /** As {@link #releaseInventory}, but only if the room tracks the balances of {@code player}. */
  public Decision releaseInventoryIfHeld(String player) {
    return state.hasInventory(player) ? releaseInventory(player) : Decision.none();
  }

  /**
   * Refunds the escrow of {@code player} and releases their inventory for other rooms. It also
   * undoes a claim that never led to a seat.
   */
  public Decision releaseInventory(String player) {
    var steps = new ArrayList<Decision>();
    state
        .computeRefunds(player)
        .forEach(refund -> steps.add(new Decision.Attach(toLedgerUpdate(refund))));
    steps.add(new Decision.Attach(toLedgerUpdate(new LedgerChange.Release(player))));
    steps.add(new Decision.Append(new JournalEntry.InventoryReleased(player)));
    return new Decision.Sequence(steps);
  }

  private SideWrite toSideWrite(Effect effect, GameAdapter game, int effectIndex) {
    EconomyAdapter economy = game.getEconomy().orElseThrow();
    return switch (effect) {
      case Effect.Transfer(Account from, Account to, String item, long quantity) ->
          toLedgerUpdate(new Posting(resolveAccount(from), resolveAccount(to), item, quantity));
      case Effect.SaveProfile(int seat, Record profile) ->
          toLedgerUpdate(
              new LedgerChange.ProfileUpdate(
                  requirePlayer(seat),
                  economy.encodeProfile(profile),
                  game.getManifest().version()));
      case Effect.Audit(String key, List<Integer> seats, Record entry) ->
          toLedgerUpdate(
              new LedgerChange.AuditEntry(
                  key,
                  seats.stream()
                      .distinct()
                      .flatMap(seat -> state.getSeats().findPlayer(seat).stream())
                      .toList(),
                  economy.encodeAuditEntry(entry)));
      case Effect.Duel duel -> toPlayerResult(duel, effectIndex);
    };
  }

  private SideWrite.PlayerResult toPlayerResult(Effect.Duel duel, int effectIndex) {
    MatchSetup setup = state.findMatchStart().orElseThrow().setup();
    var result =
        new MatchResult(
            new Outcome(duel.winner().stream().toList(), duel.reason()),
            Optional.empty(),
            List.of(toSide(duel.first()), toSide(duel.second())));
    return new SideWrite.PlayerResult(
        setup.id() + "." + state.getNextPosition() + "." + effectIndex,
        setup.game(),
        state.getClock().getEpochTime(),
        state.getPolicy().ratesDuels() && result.getHumanSides().size() == 2,
        result);
  }

  private MatchResult.Side toSide(Effect.Duelist duelist) {
    int seat = duelist.seat();
    if (!state.getSeats().getOccupants().containsKey(seat)) {
      throw new RulesError("a duel names seat " + seat + ", which is empty");
    }
    return new MatchResult.Side(seat, state.getSeats().findPlayer(seat), duelist.stakes());
  }

  private LedgerAccount resolveAccount(Account account) {
    return switch (account) {
      case Account.Holdings(int seat) -> LedgerAccount.holdings(requirePlayer(seat));
      case Account.Escrow(int depositor) -> LedgerAccount.escrow(requirePlayer(depositor));
      case Account.Source() -> LedgerAccount.SOURCE;
      case Account.Sink() -> LedgerAccount.SINK;
    };
  }

  private String requirePlayer(int seat) {
    return state
        .getSeats()
        .findPlayer(seat)
        .orElseThrow(
            () -> new RulesError("an effect names seat " + seat + ", which has no person"));
  }

  private SideWrite toLedgerUpdate(LedgerChange change) {
    return new SideWrite.LedgerUpdate(
        state.getSettings().game(), state.getClock().getEpochTime(), change);
  }
}
