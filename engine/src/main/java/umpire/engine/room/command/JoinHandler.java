package umpire.engine.room.command;

import java.util.Optional;
import java.util.function.Supplier;
import umpire.api.Event;
import umpire.api.Seating;
import umpire.engine.json.RawJson;
import umpire.engine.ledger.PlayerInventory;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.ParsedMove;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.Refusal;
import umpire.engine.room.member.SeatAllocator;
import umpire.engine.room.play.MatchRunner;
import umpire.engine.room.state.Decision;
import umpire.engine.room.state.RoomState;

/** Validates a request for a seat, before and after the player's inventory is claimed. */
public final class JoinHandler {
  private final RoomState state;
  private final MatchRunner matchRunner;
  private final SeatAllocator seatAllocator;

  public JoinHandler(RoomState state, MatchRunner matchRunner, SeatAllocator seatAllocator) {
    this.state = state;
    this.matchRunner = matchRunner;
    this.seatAllocator = seatAllocator;
  }

  /**
   * Parses the move that comes with a join.
   *
   * @throws Refusal if {@code move} is malformed, or {@code game} has fixed seating
   */
  public static Optional<ParsedMove> parseFirstMove(GameDefinition game, Optional<RawJson> move) {
    Refusal.throwUnless(
        move.isEmpty() || game.getManifest().seating() == Seating.OPEN,
        Refusal.BAD_REQUEST,
        "move is allowed in a join only with open seating; seating is fixed");
    return move.map(game::parseMove);
  }

  /** Whether the room's game requires a player's inventory to be claimed before they are seated. */
  public boolean usesInventories() {
    return state.findGame().flatMap(GameDefinition::getEconomy).isPresent();
  }

  /**
   * Validates {@code move}, and returns a handler that seats {@code player} unless they are seated.
   */
  Supplier<Decision> parseJoin(
      String player, Optional<RawJson> move, Optional<PlayerInventory> inventory) {
    Optional<ParsedMove> firstMove = parseFirstMove(state.requireGame(), move);
    return () ->
        needsSeat(player)
            ? seatAllocator.seatPlayer(player, firstMove, inventory)
            : Decision.none();
  }

  /**
   * Whether {@code join} must wait for the inventory of {@code player}.
   *
   * @throws Refusal if the room would refuse the join anyway, so that no inventory is claimed
   */
  boolean needsInventory(String player, Command.Join join) {
    if (!usesInventories() || state.hasAccepted(player, join.id())) {
      return false;
    }
    parseFirstMove(state.requireGame(), join.move());
    return needsSeat(player);
  }

  /** Throws {@link Refusal} if the rules would refuse {@code join} with this {@code inventory}. */
  void checkArrival(Command.Join join, Optional<PlayerInventory> inventory) {
    Optional<ParsedMove> firstMove = parseFirstMove(state.requireGame(), join.move());
    state
        .findMatch()
        .ifPresent(match ->
            matchRunner.evaluateEvent(
                new Event.Joined<>(
                    match.getNextSeat(),
                    firstMove,
                    inventory.flatMap(seatAllocator::readBelongings))));
  }

  /** Returns false if {@code player} is seated, and throws {@link Refusal} if they cannot be. */
  private boolean needsSeat(String player) {
    if (state.getSeats().isSeated(player)) {
      return false;
    }
    Refusal.throwUnless(
        !state.isKicked(player), Refusal.FORBIDDEN, "the host has removed you from this room");
    Refusal.throwUnless(
        !state.getSettings().locked() || state.isMember(player),
        Refusal.FORBIDDEN,
        "the room is locked");
    seatAllocator.requireSeatForPerson();
    return true;
  }
}
