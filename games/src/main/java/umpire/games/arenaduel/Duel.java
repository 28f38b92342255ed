package umpire.games.arenaduel;

import java.util.List;
import java.util.Optional;
import umpire.api.Context;
import umpire.api.Lists;
import umpire.api.Secret;
import umpire.games.arenaduel.View.Clash;
import umpire.games.arenaduel.View.Phase;

/**
 * The state of a match.
 *
 * @param until when the phase ends
 * @param quitter who forfeited
 */
record Duel(
    ArenaDuel.Options options,
    Phase phase,
    int round,
    long until,
    Standing standing,
    List<Optional<Secret<Action>>> picks,
    Optional<Clash> last,
    Optional<Integer> quitter) {

  private static final List<Optional<Secret<Action>>> NO_PICKS =
      List.of(Optional.empty(), Optional.empty());

  static Duel begin(ArenaDuel.Options options, long now) {
    var duel =
        new Duel(
            options,
            Phase.COUNTDOWN,
            1,
            now + options.countdownMs(),
            Standing.START,
            NO_PICKS,
            Optional.empty(),
            Optional.empty());
    return options.countdownMs() == 0 ? duel.openRound(now) : duel;
  }

  Duel openRound(long now) {
    return new Duel(
        options,
        Phase.SELECTING,
        standing.played() + 1,
        now + options.roundMs(),
        standing,
        NO_PICKS,
        last,
        quitter);
  }

  Duel withPick(int seat, Secret<Action> pick) {
    return new Duel(
        options,
        phase,
        round,
        until,
        standing,
        Lists.with(picks, seat, Optional.of(pick)),
        last,
        quitter);
  }

  /** Plays the round out. A silent player defends. */
  Duel resolve(Context context) {
    List<Action> actions = Lists.map(picks, pick -> pick.map(context::open).orElse(Action.DEFEND));
    Action first = actions.get(0);
    Action second = actions.get(1);
    Standing next = standing.after(first, second);
    var clash = new Clash(actions, List.of(first.damageFrom(second), second.damageFrom(first)));
    Phase after = next.isFinal() ? Phase.ENDED : Phase.REVEAL;
    var duel =
        new Duel(
            options,
            after,
            round,
            context.now() + options.pauseMs(),
            next,
            NO_PICKS,
            Optional.of(clash),
            quitter);
    return after == Phase.REVEAL && options.pauseMs() == 0 ? duel.openRound(context.now()) : duel;
  }

  Duel forfeitedBy(int seat) {
    return new Duel(
        options, Phase.ENDED, round, until, standing, NO_PICKS, last, Optional.of(seat));
  }
}
