package umpire.server.room;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import umpire.engine.protocol.Ids;
import umpire.engine.protocol.Refusal;
import umpire.engine.spi.EventLoop;
import umpire.engine.spi.store.RoomRepository;
import umpire.server.limit.RateLimits;

/** Resolves a room's id or code to its id, within the client's rate limits. */
public final class RoomResolver {
  private final RoomRepository repository;
  private final RateLimits rateLimits;
  private final EventLoop clock;

  public RoomResolver(RoomRepository repository, RateLimits rateLimits, EventLoop clock) {
    this.repository = repository;
    this.rateLimits = rateLimits;
    this.clock = clock;
  }

  /**
   * Resolves {@code idOrCode}. A well-formed id is returned without checking that its room exists.
   * An unknown code counts against the wrong-code limit of {@code addressKey}.
   *
   * @return completes with the id, or fails with {@code NOT_FOUND} or {@code RATE_LIMITED}
   */
  public CompletableFuture<String> resolveRoomId(String idOrCode, String addressKey) {
    try {
      rateLimits.distinctRooms.acquirePermit(addressKey, idOrCode);
      return Ids.isId(idOrCode) ? completedFuture(idOrCode) : resolveCode(idOrCode, addressKey);
    } catch (Refusal refusal) {
      return CompletableFuture.failedFuture(refusal);
    }
  }

  private CompletableFuture<String> resolveCode(String input, String addressKey) {
    Optional<String> code = Ids.parseCode(input);
    Refusal.throwUnless(
        code.isPresent(),
        Refusal.NOT_FOUND,
        "that is not a room's code, which has 5 characters, with no vowel and no 0, 1, L, S or Z");
    rateLimits.wrongRoomCodes.acquirePermit(addressKey);
    return repository
        .findRoomByCode(code.get(), clock.now())
        .thenApply(storedId -> {
          String roomId = storedId.orElseThrow(Refusal::noSuchRoom);
          rateLimits.wrongRoomCodes.refundPermit(addressKey);
          return roomId;
        });
  }
}
