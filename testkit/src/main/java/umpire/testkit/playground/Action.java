package umpire.testkit.playground;

import java.util.Optional;
import umpire.api.Require;
import umpire.engine.json.RawJson;

/** An author's action on a match. {@code player} is an index into the players, in join order. */
public sealed interface Action {
  record Play(int player, RawJson move) implements Action {}

  /** Plays the move that the bot of {@code level} chooses for {@code player}. */
  record AskBot(int player, String level) implements Action {}

  /** Adds a player to a game with open seating. */
  record Join(Optional<RawJson> move) implements Action {}

  record Leave(int player) implements Action {}

  record Connect(int player, boolean online) implements Action {}

  /** Advances the clock by {@code ms}, or to the deadline if {@code ms} is empty. */
  record Skip(Optional<Long> ms) implements Action {
    public Skip {
      ms.ifPresent(durationMs -> Require.between("ms", durationMs, 1, 600_000));
    }
  }
}
