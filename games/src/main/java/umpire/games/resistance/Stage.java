package umpire.games.resistance;

import java.util.List;
import java.util.Optional;
import umpire.games.resistance.View.Accusation;
import umpire.games.resistance.View.Phase;

/** The decision that is being made. */
sealed interface Stage {
  default Phase phase() {
    return switch (this) {
      case Proposing _ -> Phase.PROPOSE;
      case Voting _ -> Phase.VOTE;
      case Underway _ -> Phase.MISSION;
      case Accusing _ -> Phase.ACCUSE;
      case Ended _ -> Phase.ENDED;
    };
  }

  default List<Integer> team() {
    return List.of();
  }

  default List<Integer> acted() {
    return List.of();
  }

  record Proposing() implements Stage {}

  record Voting(List<Integer> team, Pile<Boolean> ballots) implements Stage {
    @Override
    public List<Integer> acted() {
      return ballots.seats();
    }
  }

  record Underway(List<Integer> team, Pile<Card> cards) implements Stage {
    @Override
    public List<Integer> acted() {
      return cards.seats();
    }
  }

  record Accusing() implements Stage {}

  record Ended(Side winner, String reason, List<Role> roles, Optional<Accusation> accusation)
      implements Stage {}
}
