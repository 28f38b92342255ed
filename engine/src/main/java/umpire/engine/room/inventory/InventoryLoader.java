package umpire.engine.room.inventory;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import umpire.engine.ledger.PlayerInventory;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.Refusal;
import umpire.engine.room.state.Decision;
import umpire.engine.room.state.RoomExecutor;
import umpire.engine.room.state.RoomState;
import umpire.engine.spi.ClientChannel;
import umpire.engine.spi.RoomRequest;
import umpire.engine.spi.RoomRouter;
import umpire.engine.spi.store.InventoryRepository;

/**
 * Claims a joining player's inventory, and asks the room that has it to release it. That player's
 * later commands wait for the claim; the rest of the room continues.
 *
 * <p>The claim is stored before the seat, so two rooms can race for a player without failing
 * either's write. A claim that never leads to a seat is undone when the next room asks.
 */
public final class InventoryLoader {
  /** A player who joins several rooms at once may lose this many races, and must then resend. */
  private static final int MAX_CLAIM_ATTEMPTS = 3;

  /** Receives the progress of one claim, on the room's thread. */
  public interface Listener {
    /**
     * Checks the join before the inventory is taken from another room.
     *
     * @throws Refusal if the rules would refuse a player with this {@code inventory}
     */
    void checkJoin(Optional<PlayerInventory> inventory);

    Decision onClaimed(PlayerInventory inventory);

    Decision onRefused(Refusal refusal);
  }

  private final RoomState state;
  private final EffectApplier effectApplier;
  private final InventoryRepository inventories;
  private final RoomRouter router;
  private final RoomExecutor roomExecutor;
  private Map<String, Claim> claimsByPlayer = Map.of();

  public InventoryLoader(
      RoomState state,
      EffectApplier effectApplier,
      InventoryRepository inventories,
      RoomRouter router,
      RoomExecutor roomExecutor) {
    this.state = state;
    this.effectApplier = effectApplier;
    this.inventories = inventories;
    this.router = router;
    this.roomExecutor = roomExecutor;
  }

  /** Starts to claim the inventory of {@code guest}, who must have no claim in progress. */
  public Decision startClaim(Guest guest, Listener listener) {
    var claim = new Claim(state.getSettings().game(), guest, listener);
    if (claimsByPlayer.isEmpty()) {
      claimsByPlayer = new HashMap<>();
    }
    claimsByPlayer.put(guest.id(), claim);
    // The player may just have left this room, and the claim must see their last ledger updates.
    return new Decision.AfterCommit(claim::loadInventory);
  }

  public boolean isClaiming(String player) {
    return claimsByPlayer.containsKey(player);
  }

  /** Calls {@code handler} when the claim in progress for {@code player} has finished. */
  public void deferUntilClaimed(String player, Supplier<Decision> handler) {
    requireNonNull(claimsByPlayer.get(player)).deferredSteps.add(new Decision.Deferred(handler));
  }

  public boolean isIdle() {
    return claimsByPlayer.isEmpty();
  }

  /** One claim in progress. It is also the channel on which another room replies to it. */
  private final class Claim implements ClientChannel {
    private final String game;
    private final Guest guest;
    private final Listener listener;
    private final List<Decision> deferredSteps = new ArrayList<>();
    private int attemptCount;
    private boolean awaitingRelease;

    Claim(String game, Guest guest, Listener listener) {
      this.game = game;
      this.guest = guest;
      this.listener = listener;
    }

    @Override
    public Optional<Guest> guest() {
      return Optional.of(guest);
    }

    @Override
    public void send(Message message) {
      roomExecutor.execute(() -> handleReleaseReply(message));
    }

    void loadInventory() {
      handleResult(inventories.findInventory(game, guest.id()), this::checkJoin);
    }

    private Decision checkJoin(Optional<PlayerInventory> inventory) {
      try {
        listener.checkJoin(inventory);
      } catch (Refusal refusal) {
        return refuse(refusal);
      }
      return attemptClaim();
    }

    private Decision attemptClaim() {
      handleResult(
          inventories.claimInventory(game, guest.id(), state.getId()), this::handleClaimResult);
      return Decision.none();
    }

    private Decision handleClaimResult(PlayerInventory inventory) {
      if (inventory.room().equals(state.getId())) {
        return finish(() -> listener.onClaimed(inventory).then(this::releaseUnlessSeated));
      }
      if (++attemptCount == MAX_CLAIM_ATTEMPTS) {
        return refuse(Refusal.unavailable());
      }
      awaitingRelease = true;
      router.send(inventory.room(), new RoomRequest.ReleaseInventory(this));
      return Decision.none();
    }

    private Decision handleReleaseReply(Message message) {
      if (!awaitingRelease) {
        return Decision.none();
      }
      awaitingRelease = false;
      if (!(message instanceof Message.Failure failure)) {
        return attemptClaim();
      }
      return refuse(
          List.of(Refusal.IN_ANOTHER_WORLD, Refusal.SUSPENDED).contains(failure.code())
              ? new Refusal(failure.code(), failure.message())
              : Refusal.unavailable());
    }

    private Decision releaseUnlessSeated() {
      return state.getSeats().isSeated(guest.id())
          ? Decision.none()
          : effectApplier.releaseInventory(guest.id());
    }

    private Decision refuse(Refusal refusal) {
      return finish(() -> listener.onRefused(refusal));
    }

    private Decision finish(Supplier<Decision> handler) {
      claimsByPlayer.remove(guest.id());
      return handler.get().and(new Decision.Sequence(deferredSteps));
    }

    /** Passes the result of a store call to {@code handler}, or refuses the join if it fails. */
    @SuppressWarnings("FutureReturnValueIgnored") // The callback handles success and failure.
    private <T> void handleResult(CompletableFuture<T> call, Function<T, Decision> handler) {
      call.whenComplete((result, failure) ->
          roomExecutor.execute(
              () -> failure == null ? handler.apply(result) : refuse(Refusal.unavailable())));
    }
  }
}
