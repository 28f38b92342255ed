package umpire.games.duelarena;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import umpire.games.duelarena.map.Area;
import umpire.games.duelarena.refusal.Refusal;
import umpire.games.duelarena.view.Invitation;
import umpire.games.duelarena.view.Invitation.Standing;

/** From a challenge to its answer. Both players hold the same record of it. */
final class Challenges {
  private static final int REACH = 15;
  private static final int TIMEOUT_TICKS = 50;
  private static final int COOLDOWN_TICKS = 100;

  private Challenges() {}

  static void send(StateBuilder world, int seat, int target) {
    Refusal.ALREADY_IN_DUEL.when(world.findDuel(seat).isPresent());
    Refusal.INVALID_TARGET.when(target == seat || !world.hasPlayer(target));
    Refusal.CHALLENGE_COOLDOWN.when(world.hasCooldown(seat, target));
    if (world.isBot(target)) {
      Negotiation.releaseBot(world, target);
    }
    Refusal.TARGET_BUSY.when(world.findDuel(target).isPresent());
    Refusal.CHALLENGE_PENDING.when(
        pending(world, seat).isPresent() || pending(world, target).isPresent());
    Refusal.INVALID_TARGET.unless(canMeet(world, seat, target));
    post(
        world,
        new Invitation(
            seat, target, Standing.PENDING, world.computeTickAfter(TIMEOUT_TICKS), TIMEOUT_TICKS));
  }

  static void answer(StateBuilder world, int seat, int from, boolean accept) {
    Invitation sent =
        pending(world, seat)
            .filter(each -> each.from() == from && each.to() == seat)
            .orElseThrow(Refusal.CHALLENGE_NOT_FOUND::raised);
    close(world, sent, accept ? Standing.ACCEPTED : Standing.DECLINED);
    if (accept) {
      Negotiation.open(world, List.of(from, seat));
    } else if (!world.isFormat1Replay()) { // Format 1 allowed another challenge at once.
      world.addCooldown(new ChallengeCooldown(from, seat, world.computeTickAfter(COOLDOWN_TICKS)));
    }
  }

  /** Cancels the challenge that a seat has sent or been sent. Gives whether there was one. */
  static boolean cancel(StateBuilder world, int seat) {
    Optional<Invitation> sent = pending(world, seat);
    sent.ifPresent(each -> close(world, each, Standing.CANCELLED));
    return sent.isPresent();
  }

  static void tick(StateBuilder world) {
    for (Invitation sent :
        world.getChallenges().stream().filter(Invitation::isPending).distinct().toList()) {
      if (world.tick >= sent.expires()) {
        close(world, sent, Standing.EXPIRED);
      } else if (!canMeet(world, sent.from(), sent.to())) {
        close(world, sent, Standing.CANCELLED);
      } else {
        post(world, sent.with(Standing.PENDING, (int) (sent.expires() - world.tick)));
      }
    }
  }

  static Optional<Invitation> pending(StateBuilder world, int seat) {
    return world.findChallenge(seat).filter(Invitation::isPending);
  }

  private static boolean canMeet(StateBuilder world, int one, int other) {
    Area lobby = world.setting.grid().layout().lobby();
    return world.getWalker(one).tile().distance(world.getWalker(other).tile()) <= REACH
        && Stream.of(one, other)
            .allMatch(seat -> lobby.contains(world.getWalker(seat).tile()) && !world.isAway(seat));
  }

  private static void close(StateBuilder world, Invitation sent, Standing standing) {
    post(world, sent.with(standing, 0));
  }

  private static void post(StateBuilder world, Invitation sent) {
    world.putChallenge(sent.from(), sent);
    world.putChallenge(sent.to(), sent);
  }
}
