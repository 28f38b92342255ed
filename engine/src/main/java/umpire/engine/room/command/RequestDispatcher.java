package umpire.engine.room.command;

import java.util.Optional;
import java.util.function.Function;
import umpire.engine.ledger.PlayerInventory;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.NewRoom;
import umpire.engine.protocol.Refusal;
import umpire.engine.room.broadcast.Subscribers;
import umpire.engine.room.broadcast.SubscriptionMode;
import umpire.engine.room.inventory.InventoryLoader;
import umpire.engine.room.member.DepartureHandler;
import umpire.engine.room.member.PresenceTracker;
import umpire.engine.room.member.SeatAllocator;
import umpire.engine.room.state.Decision;
import umpire.engine.room.state.RoomState;
import umpire.engine.spi.ClientChannel;
import umpire.engine.spi.RoomRequest;

/**
 * The entry point of each {@link RoomRequest} in a room. It subscribes the request's channel,
 * passes a command to {@link CommandHandler}, and decides the acknowledgement or refusal.
 */
public final class RequestDispatcher {
  /** The command id of the join that a {@link RoomRequest.Create} implies. */
  private static final String CREATION_COMMAND_ID = "(creation)";

  private final RoomState state;
  private final Subscribers subscribers;
  private final PresenceTracker presence;
  private final SeatAllocator seatAllocator;
  private final DepartureHandler departures;
  private final CommandHandler commandHandler;
  private final JoinHandler joinHandler;
  private final InventoryLoader inventoryLoader;

  public RequestDispatcher(
      RoomState state,
      Subscribers subscribers,
      PresenceTracker presence,
      SeatAllocator seatAllocator,
      DepartureHandler departures,
      CommandHandler commandHandler,
      JoinHandler joinHandler,
      InventoryLoader inventoryLoader) {
    this.state = state;
    this.subscribers = subscribers;
    this.presence = presence;
    this.seatAllocator = seatAllocator;
    this.departures = departures;
    this.commandHandler = commandHandler;
    this.joinHandler = joinHandler;
    this.inventoryLoader = inventoryLoader;
  }

  /** Decides the effect of {@code request}. A refusal becomes a reply. */
  public Decision dispatch(RoomRequest request) {
    return request instanceof RoomRequest.Connect
        ? seatAllocator.restartIfPermanent().then(() -> handleOrRefuse(request))
        : handleOrRefuse(request);
  }

  private Decision handleOrRefuse(RoomRequest request) {
    try {
      return handleRequest(request);
    } catch (Refusal refusal) {
      return new Decision.FinalReply(request.channel(), refusal.toFinalFailure());
    }
  }

  private Decision handleRequest(RoomRequest request) {
    ClientChannel channel = request.channel();
    return switch (request) {
      case RoomRequest.SocketCommand(_, Command command) ->
          subscribers.contains(channel) ? executeCommand(channel, command) : Decision.none();
      case RoomRequest.ExecuteCommand(_, Command command) -> executeUnaryCommand(channel, command);
      case RoomRequest.Connect _ -> subscribe(channel, SubscriptionMode.SOCKET);
      case RoomRequest.Poll _ -> subscribe(channel, SubscriptionMode.LONG_POLL);
      case RoomRequest.PeekFrame _ -> {
        addSubscriber(channel, SubscriptionMode.UNARY);
        yield Decision.none();
      }
      case RoomRequest.GetFrame _, RoomRequest.CreateRated _ ->
          subscribe(channel, SubscriptionMode.UNARY);
      case RoomRequest.Create(_, NewRoom room) ->
          subscribe(channel, SubscriptionMode.UNARY)
              .then(() -> joinCreatorWithInventory(channel, room));
      case RoomRequest.Disconnect _ -> unsubscribe(channel, presence::markOffline);
      case RoomRequest.ChannelTimeout(_, long silentMs) ->
          unsubscribe(channel, player -> presence.markTimedOut(player, silentMs));
      case RoomRequest.ChannelLost _ -> unsubscribe(channel, presence::awaitReconnect);
      case RoomRequest.ReleaseInventory _ ->
          releaseInventory(channel.guest().orElseThrow().id()).and(replyEmpty(channel));
      case RoomRequest.CloseRoom _ -> departures.closeRoom().and(replyEmpty(channel));
      case RoomRequest.CancelMatch _ -> cancelSuspendedMatch().and(replyEmpty(channel));
      case RoomRequest.RemoveChatLine(_, long position) ->
          new Decision.RemoveChatLine(position).and(replyEmpty(channel));
      case RoomRequest.UpdateGuest(_, boolean erased) ->
          updateGuest(channel.guest().orElseThrow(), erased).and(replyEmpty(channel));
    };
  }

  private Decision updateGuest(Guest guest, boolean erased) {
    Optional<Integer> seat =
        state.getSeats().findSeat(guest.id()).filter(_ -> !state.isSuspended());
    return new Decision.UpdateGuest(guest, erased)
        .then(() -> seat.map(state.getNames()::decideNumber).orElse(Decision.none()));
  }

  private Decision subscribe(ClientChannel channel, SubscriptionMode mode) {
    addSubscriber(channel, mode);
    return recordActivity(channel);
  }

  private void addSubscriber(ClientChannel channel, SubscriptionMode mode) {
    Optional<Refusal> refusal = state.findAccessRefusal(channel.guest().map(Guest::id));
    if (refusal.isPresent()) {
      throw refusal.get();
    }
    subscribers.add(channel, mode);
  }

  /** Calls {@code onLastSocket} with the channel's player if it was their last socket. */
  private Decision unsubscribe(ClientChannel channel, Function<String, Decision> onLastSocket) {
    return subscribers
        .remove(channel)
        .filter(player -> !subscribers.hasSocket(player) && !state.isSuspended())
        .map(onLastSocket)
        .orElse(Decision.none());
  }

  private Decision releaseInventory(String player) {
    if (inventoryLoader.isClaiming(player)) {
      throw Refusal.unavailable();
    }
    if (state.isSuspended() && state.getSeats().isSeated(player)) {
      throw new Refusal(
          Refusal.SUSPENDED, "your items are in another room, which is paused for maintenance");
    }
    return departures.releasePlayer(player);
  }

  /** A suspended room tracks no presence, so tracking starts when its match has ended. */
  private Decision cancelSuspendedMatch() {
    Refusal.throwUnless(
        state.isSuspended(), Refusal.WRONG_STATUS, "the room's match is not suspended");
    return seatAllocator
        .cancelMatch()
        .then(presence::restoreTimers)
        .and(Decision.forEach(subscribers.listChannels(), this::recordActivity));
  }

  /** A creator who needs no inventory was seated when the room was created. */
  private Decision joinCreatorWithInventory(ClientChannel channel, NewRoom room) {
    return joinHandler.usesInventories()
        ? executeCommand(channel, new Command.Join(CREATION_COMMAND_ID, room.move()))
        : Decision.none();
  }

  private Decision executeUnaryCommand(ClientChannel channel, Command command) {
    Optional<String> player = channel.guest().map(Guest::id);
    if (player.filter(id -> state.hasAccepted(id, command.id())).isPresent()
        && state.findAccessRefusal(player).isPresent()) {
      // A player who left a room that is now locked or closed gets only the acknowledgement.
      return new Decision.FinalReply(channel, Message.Frame.EMPTY.withAck(command.id()));
    }
    return subscribe(channel, SubscriptionMode.UNARY).then(() -> executeCommand(channel, command));
  }

  private Decision executeCommand(ClientChannel channel, Command command) {
    Optional<Guest> guest = channel.guest();
    if (guest.isEmpty()) {
      return refuseCommand(
          channel, command, new Refusal(Refusal.BAD_TOKEN, "a command needs a token"));
    }
    if (state.isSuspended() && !state.hasAccepted(guest.get().id(), command.id())) {
      return refuseCommand(channel, command, Refusal.suspended());
    }
    if (inventoryLoader.isClaiming(guest.get().id())) {
      subscribers.setAwaitingReply(channel, true);
      inventoryLoader.deferUntilClaimed(
          guest.get().id(),
          () -> {
            subscribers.setAwaitingReply(channel, false);
            return executeCommand(channel, command);
          });
      return Decision.none();
    }
    return command instanceof Command.Join join
        ? seatAllocator.restartIfPermanent().then(() -> executeJoin(channel, guest.get(), join))
        : acknowledgeCommand(channel, command, Optional.empty());
  }

  private Decision executeJoin(ClientChannel channel, Guest guest, Command.Join join) {
    try {
      if (joinHandler.needsInventory(guest.id(), join)) {
        subscribers.setAwaitingReply(channel, true);
        return inventoryLoader.startClaim(guest, new PendingJoin(channel, join));
      }
    } catch (Refusal refusal) {
      return refuseCommand(channel, join, refusal);
    }
    return acknowledgeCommand(channel, join, Optional.empty());
  }

  /** Returns the decision of {@link CommandHandler} with an acknowledgement, or else a refusal. */
  private Decision acknowledgeCommand(
      ClientChannel channel, Command command, Optional<PlayerInventory> inventory) {
    try {
      Decision accepted =
          commandHandler
              .handleCommand(channel.guest().orElseThrow().id(), command, inventory)
              .and(new Decision.Reply(channel, Message.Frame.EMPTY.withAck(command.id())));
      return command instanceof Command.Join
          ? accepted.then(() -> recordActivity(channel))
          : accepted;
    } catch (Refusal refusal) {
      return refuseCommand(channel, command, refusal);
    }
  }

  private Decision recordActivity(ClientChannel channel) {
    return channel
        .guest()
        .filter(guest -> state.getSeats().isSeated(guest.id()) && !state.isSuspended())
        .map(guest -> presence.recordActivity(guest, subscribers.hasSocket(guest.id())))
        .orElse(Decision.none());
  }

  private static Decision refuseCommand(ClientChannel channel, Command command, Refusal refusal) {
    return new Decision.Reply(channel, refusal.toCommandFailure(command.id()));
  }

  private static Decision replyEmpty(ClientChannel channel) {
    return new Decision.FinalReply(channel, Message.Frame.EMPTY);
  }

  /** A join that waits for its player's inventory. */
  private final class PendingJoin implements InventoryLoader.Listener {
    private final ClientChannel channel;
    private final Command.Join join;

    PendingJoin(ClientChannel channel, Command.Join join) {
      this.channel = channel;
      this.join = join;
    }

    @Override
    public void checkJoin(Optional<PlayerInventory> inventory) {
      joinHandler.checkArrival(join, inventory);
    }

    @Override
    public Decision onClaimed(PlayerInventory inventory) {
      subscribers.setAwaitingReply(channel, false);
      return seatAllocator
          .restartIfPermanent()
          .then(() -> acknowledgeCommand(channel, join, Optional.of(inventory)));
    }

    @Override
    public Decision onRefused(Refusal refusal) {
      subscribers.setAwaitingReply(channel, false);
      return refuseCommand(channel, join, refusal);
    }
  }
}
