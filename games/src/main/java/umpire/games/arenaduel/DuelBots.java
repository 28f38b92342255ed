package umpire.games.arenaduel;

import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import umpire.api.Bot;
import umpire.games.arenaduel.ArenaDuel.Move;
import umpire.games.arenaduel.ArenaDuel.Pick;

/** The easy bot picks at random, and the hard one plays the whole match's equilibrium. */
final class DuelBots {
  /** Well inside the shortest round. */
  private static final Duration DELAY = Duration.ofMillis(250);

  static final Bot<View, Move> EASY =
      new Bot<>(
          "easy",
          DELAY,
          (seat, view, chance) ->
              Optional.of(
                  new Pick(
                      chance.pick(
                          Stream.of(Action.values()).filter(body(view, seat)::can).toList()))));

  static final Bot<View, Move> HARD =
      new Bot<>(
          "hard",
          DELAY,
          (seat, view, chance) -> {
            var standing = new Standing(view.round() - 1, body(view, seat), body(view, 1 - seat));
            return Optional.of(new Pick(Equilibrium.draw(standing, chance.fraction())));
          });

  private DuelBots() {}

  private static Body body(View view, int seat) {
    View.Fighter fighter = view.fighters().get(seat);
    return new Body(fighter.hp(), fighter.cooldown());
  }
}
