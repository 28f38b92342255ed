package umpire.games.resistance;

import java.util.List;
import java.util.Optional;
import umpire.games.resistance.View.Identity;

/** The four decisions of a bot, for one view. */
interface Mind {
  View view();

  List<Integer> team();

  boolean approves();

  /** Asked only of a spy. */
  boolean sabotages();

  /** Asked only of the assassin. */
  int target();

  default Identity me() {
    return view().me().orElseThrow();
  }

  default Optional<Move> move() {
    return switch (view().phase()) {
      case PROPOSE -> Optional.of(new Move.Propose(team()));
      case VOTE -> Optional.of(new Move.Vote(approves()));
      case MISSION ->
          Optional.of(
              new Move.Mission(me().side() == Side.SPY && sabotages() ? Card.FAIL : Card.SUCCESS));
      case ACCUSE -> Optional.of(new Move.Accuse(target()));
      case ENDED -> Optional.empty();
    };
  }
}
