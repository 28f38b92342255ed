package umpire.games.duelarena;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.games.duelarena.Yard.bout;
import static umpire.games.duelarena.Yard.duel;
import static umpire.games.duelarena.Yard.me;
import static umpire.games.duelarena.Yard.result;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import umpire.api.Chance;
import umpire.games.duelarena.bot.SparringPartner;
import umpire.games.duelarena.combat.Blow;
import umpire.games.duelarena.combat.Prayer;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.items.Style;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.terms.Rule;
import umpire.games.duelarena.view.Result;
import umpire.games.duelarena.view.View;
import umpire.testkit.Ledger;
import umpire.testkit.Player;
import umpire.testkit.Table;

class SparringPartnerTest {
  final Yard yard = new Yard(Table.of(Yard.GAME).publicWorld());
  final Player<Move, View> ada = yard.ada;

  /** Ada challenges the partner, makes these moves where they are allowed, and accepts all. */
  void spar(List<Move> moves) {
    ada.plays(new Move.Challenge(Yard.PARTNER));
    yard.until(() -> ada.view().duel().isPresent());
    while (duel(ada).state().isSetUp()) {
      moves.forEach(ada::tries);
      int terms = duel(ada).terms();
      Yard.accept(ada);
      yard.until(() -> duel(ada).terms() != terms || !duel(ada).state().isSetUp());
    }
    assertThat(duel(ada).theirStakes()).isEmpty();
    yard.until(() -> duel(ada).state() == DuelState.FIGHTING);
  }

  @Test
  void itEatsPraysAndUsesSpecialsAndMoreThanOneStyle() {
    spar(List.of());
    ada.plays(new Move.Attack());
    var blows = new ArrayList<Blow>();
    var health = new ArrayList<Integer>();
    var protections = new HashSet<Prayer>();
    while (ada.view().duel().isPresent()) {
      // Ada charges with her whip, and then fights as it does.
      if (health.size() > 8) {
        ada.playsLike(SparringPartner.LEVEL, new SplittableRandom(health.size())::nextLong);
      }
      bout(ada).blows().stream().filter(blow -> blow.side() == 1).forEach(blows::add);
      health.add(bout(ada).fighters().getLast().hp());
      bout(ada).fighters().getLast().protection().ifPresent(protections::add);
      yard.ticks(1);
    }
    assertThat(result(ada).reason()).isEqualTo(Result.Reason.DEATH);
    assertThat(blows)
        .anyMatch(Blow::special)
        .extracting(Blow::style)
        .contains(Style.MELEE, Style.RANGED);
    assertThat(protections).isNotEmpty();
    assertThat(IntStream.range(1, health.size()))
        .anyMatch(tick -> health.get(tick) > health.get(tick - 1));
  }

  /** The room would call the world off if the rules refused one of its moves. */
  @Test
  void itFindsAWayToHurtUnderAnyRules() {
    Chance chance = new SplittableRandom(1)::nextLong;
    for (int duel = 0; duel < 40; duel++) {
      List<Move> toggles =
          Stream.<Move>concat(
                  Stream.of(Rule.values()).map(Move.ToggleRule::new),
                  Stream.of(Slot.values()).map(Move.ToggleSlot::new))
              .filter(any -> chance.below(5) < 2)
              .toList();
      spar(chance.shuffle(toggles));
      yard.until(() -> me(ada).hp() < 95);
      ada.leaves().joins();
    }
    assertThat(yard.table.ledger().audit()).hasSize(40);
  }

  @Test
  void whatItWinsLeavesTheGame() {
    spar(List.of(new Move.Stake(0, 400)));
    ada.plays(new Move.Forfeit());
    assertThat(yard.table.ledger().holdings(ada)).containsEntry("coins", 99_600L);
    assertThat(yard.table.ledger().postings().getLast().to()).isEqualTo(Ledger.Account.SINK);
  }

  @Test
  void aChallengeCancelsAnotherPlayersSetUpAfterAHundredTicks() {
    ada.plays(new Move.Challenge(Yard.PARTNER));
    yard.ticks(99);
    assertThat(yard.bo.tries(new Move.Challenge(Yard.PARTNER))).isEqualTo("PARTNER_RESERVED");
    yard.ticks(3);

    yard.bo.plays(new Move.Challenge(Yard.PARTNER));
    yard.ticks(2);

    assertThat(duel(yard.bo).opponent()).isEqualTo(Yard.PARTNER);
    assertThat(result(ada).reason()).isEqualTo(Result.Reason.EXPIRED);
  }
}
