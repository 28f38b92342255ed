package umpire.games.duelarena.view;

/**
 * A challenge from one seat to another.
 *
 * @param expires the world's tick on which it does. It tells one challenge from the next
 * @param ticksLeft until then, while it is pending
 */
public record Invitation(int from, int to, Standing status, long expires, int ticksLeft) {
  /** How a challenge stands. It is cancelled by its sender, by distance or by a disconnection. */
  public enum Standing {
    PENDING,
    ACCEPTED,
    DECLINED,
    EXPIRED,
    CANCELLED
  }

  public boolean isPending() {
    return status == Standing.PENDING;
  }

  public Invitation with(Standing next, int left) {
    return new Invitation(from, to, next, expires, left);
  }
}
