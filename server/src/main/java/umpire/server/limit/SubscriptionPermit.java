package umpire.server.limit;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Refusal;

/**
 * The quota that one socket or long poll holds in a room. Only the room knows who is seated, so the
 * first frame decides: a seated player is always admitted, and anyone else counts as a spectator.
 */
public final class SubscriptionPermit {
  private final Quotas quotas;
  private final AdmissionController admission;
  private final String addressKey;
  private boolean decided;
  private @Nullable String spectatedRoomId;
  private @Nullable String guestId;

  /** Creates a permit that holds nothing until {@link #acquireOrUpdate}. */
  public SubscriptionPermit(Quotas quotas, AdmissionController admission, String addressKey) {
    this.quotas = quotas;
    this.admission = admission;
    this.addressKey = addressKey;
  }

  /**
   * Acquires the quota on the first call. A later call releases the spectator quota if the guest
   * has taken a seat.
   *
   * @param seated whether the frame that the subscriber is about to receive gives them a seat
   * @throws Refusal if the subscription must end
   */
  public synchronized void acquireOrUpdate(String roomId, boolean seated, Optional<Guest> guest) {
    if (decided) {
      if (seated) {
        releaseSpectatorQuota();
      }
      return;
    }
    decided = true;
    if (guest.isPresent()) {
      Refusal.throwUnless(
          quotas.subscriptionsByGuest.tryAcquire(guest.get().id(), 1),
          Refusal.RATE_LIMITED,
          "you have too many rooms open");
      guestId = guest.get().id();
    }
    if (!seated) {
      acquireSpectatorQuota(roomId);
    }
  }

  /** Releases all quota. Later calls of either method have no effect. */
  public synchronized void release() {
    decided = true;
    releaseSpectatorQuota();
    if (guestId != null) {
      quotas.subscriptionsByGuest.release(guestId, 1);
      guestId = null;
    }
  }

  private void acquireSpectatorQuota(String roomId) {
    admission.admitNewcomer();
    Refusal.throwUnless(
        quotas.spectatorsByAddress.tryAcquire(addressKey, 1),
        Refusal.RATE_LIMITED,
        "too many spectators, from your address or on this server");
    if (!quotas.spectatorsByRoom.tryAcquire(roomId, 1)) {
      quotas.spectatorsByAddress.release(addressKey, 1);
      throw new Refusal(Refusal.RATE_LIMITED, "this room has too many spectators");
    }
    spectatedRoomId = roomId;
  }

  private void releaseSpectatorQuota() {
    if (spectatedRoomId != null) {
      quotas.spectatorsByAddress.release(addressKey, 1);
      quotas.spectatorsByRoom.release(spectatedRoomId, 1);
      spectatedRoomId = null;
    }
  }
}
