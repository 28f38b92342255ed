package umpire.engine.room;

import java.util.List;
import java.util.Optional;
import umpire.api.Seating;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.LoadedRoom;
import umpire.engine.journal.StoredRoom;
import umpire.engine.json.RawJson;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.ParsedMove;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.NewRoom;
import umpire.engine.protocol.Refusal;
import umpire.engine.protocol.RoomStatus;
import umpire.engine.room.command.JoinHandler;
import umpire.engine.room.member.PresenceTracker;
import umpire.engine.room.member.SeatAllocator;
import umpire.engine.room.play.MatchRecovery;
import umpire.engine.room.play.MatchStarter;
import umpire.engine.room.state.Decision;
import umpire.engine.room.state.RoomState;

/**
 * Decides the first entries of a new room, and the recovery of a loaded one. Unlike other decisions
 * these may throw {@link Refusal} at any step, because the room is then discarded.
 */
record RoomInitializer(
    RoomState state,
    MatchRecovery matchRecovery,
    MatchStarter matchStarter,
    SeatAllocator seatAllocator,
    PresenceTracker presence,
    JoinHandler joinHandler) {

  /** Seats {@code creator}, unless their inventory must be claimed first. */
  Decision createHostedRoom(GameDefinition game, String creator, NewRoom request) {
    RawJson options = game.parseOptions(request.options());
    Optional<ParsedMove> firstMove = JoinHandler.parseFirstMove(game, request.move());
    Decision created =
        game.getManifest().seating() == Seating.OPEN
            ? seatAllocator.startOpenMatch(game, options).then(this::requireRunningMatch)
            : new Decision.Append(new JournalEntry.Configured(request.game(), options, false));
    return created.then(() ->
        joinHandler.usesInventories()
            ? Decision.none()
            : seatAllocator.seatPlayer(creator, firstMove, Optional.empty()));
  }

  /** Starts a match between {@code players} with the game's default options. */
  Decision createRatedRoom(GameDefinition game, List<Guest> players) {
    var settings =
        new JournalEntry.Configured(game.getManifest().id(), game.getInfo().options(), false);
    return new Decision.Append(settings)
        .and(new Decision.Append(new JournalEntry.MarkedRated()))
        .and(Decision.forEach(players, guest -> seatAllocator.reserveSeat(guest.id())))
        .then(() -> matchStarter.startMatch(settings))
        .then(this::requireRunningMatch)
        .and(Decision.forEach(players, guest -> presence.recordActivity(guest, false)));
  }

  Decision createPublicWorld(GameDefinition game) {
    return seatAllocator.startOpenMatch(game, game.getInfo().options());
  }

  Decision recoverRoom(LoadedRoom loaded) {
    return matchRecovery
        .recoverMatch(loaded)
        .then(seatAllocator::restartIfPermanent)
        .then(() ->
            state.isSuspended()
                ? Decision.none()
                : storeMissingNumbers().then(presence::restoreTimers))
        .then(() -> closeIfExpired(loaded.stored()));
  }

  /**
   * Stored format 1 has no numbers, and a guest may have been renamed while the room was unloaded.
   */
  private Decision storeMissingNumbers() {
    return new Decision.AppendLazily(state.getNames().listRenumberings(Optional.empty()));
  }

  /** An unused lobby has no timer, so its expiry is detected when it is next loaded. */
  private Decision closeIfExpired(StoredRoom stored) {
    boolean expired = !stored.live() && state.getClock().getEpochTime() >= stored.expiresAt();
    return expired && state.getStatus() == RoomStatus.LOBBY && !state.isClosed()
        ? new Decision.Append(new JournalEntry.Closed())
        : Decision.none();
  }

  private Decision requireRunningMatch() {
    if (state.findMatch().isEmpty()) {
      throw Refusal.rulesError();
    }
    return Decision.none();
  }
}
