package umpire.games.duelarena.bot;

import java.time.Duration;
import java.util.Optional;
import umpire.api.Bot;
import umpire.api.Chance;
import umpire.games.duelarena.Move;
import umpire.games.duelarena.items.Catalogue;
import umpire.games.duelarena.items.Item;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.terms.Rule;
import umpire.games.duelarena.view.MyDuel;
import umpire.games.duelarena.view.View;

/** The bot of every world. It takes any challenge on any terms, and stakes nothing. */
public final class SparringPartner {
  public static final String LEVEL = "sparring";

  /** About what a practised player needs for a click. */
  private static final Duration DELAY = Duration.ofMillis(400);

  private SparringPartner() {}

  public static Bot<View, Move> bot(Catalogue catalogue) {
    return new Bot<>(LEVEL, DELAY, (seat, view, chance) -> choose(seat, view, catalogue, chance));
  }

  private static Optional<Move> choose(int seat, View view, Catalogue catalogue, Chance chance) {
    if (view.duel().isEmpty()) {
      return view.challenge()
          .filter(sent -> sent.isPending() && sent.to() == seat)
          .map(sent -> new Move.Respond(sent.from(), true));
    }
    MyDuel duel = view.duel().get();
    var hand = new Hand(view.me().orElseThrow(), catalogue);
    if (duel.state() == DuelState.FIGHTING) {
      return new Sparring(view, duel, hand).choose(chance);
    }
    if (!duel.state().isSetUp() || duel.iAccepted() || duel.noArenaFree()) {
      return Optional.empty();
    }
    boolean unarmed =
        duel.rules().contains(Rule.FUN_WEAPONS) && hand.carried().noneMatch(Item::isJoke);
    return Optional.of(unarmed ? new Move.Cancel() : new Move.Accept(duel.terms()));
  }
}
