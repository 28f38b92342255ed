package umpire.games.resistance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static umpire.games.resistance.Role.BLIND_SPY;
import static umpire.games.resistance.Role.BODYGUARD;
import static umpire.games.resistance.Role.COMMANDER;
import static umpire.games.resistance.Role.DEEP_COVER;
import static umpire.games.resistance.Role.FALSE_COMMANDER;
import static umpire.games.resistance.Role.REBEL;
import static umpire.games.resistance.Role.SPY;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import umpire.api.Outcome;
import umpire.games.resistance.Move.Accuse;
import umpire.games.resistance.View.Accusation;
import umpire.games.resistance.View.Identity;
import umpire.games.resistance.View.Phase;
import umpire.testkit.Player;

class RolesTest {
  static final Role[] OPTIONAL = {COMMANDER, BODYGUARD, FALSE_COMMANDER, DEEP_COVER, BLIND_SPY};

  @ParameterizedTest
  @CsvSource({
    "REBEL, RESISTANCE, ''",
    "SPY, SPY, SPY FALSE_COMMANDER DEEP_COVER",
    "COMMANDER, RESISTANCE, SPY SPY FALSE_COMMANDER BLIND_SPY",
    "BODYGUARD, RESISTANCE, COMMANDER FALSE_COMMANDER",
    "FALSE_COMMANDER, SPY, SPY SPY DEEP_COVER",
    "DEEP_COVER, SPY, SPY SPY FALSE_COMMANDER",
    "BLIND_SPY, SPY, ''"
  })
  void whoSeesWhom(Role role, Side side, String seen) {
    var party = Party.of(12, OPTIONAL);
    int seat = party.holding(role).getFirst();
    Identity me = party.identity(seat);
    assertThat(me.side()).isEqualTo(side);
    assertThat(me.sees()).isSorted().doesNotContain(seat);
    assertThat(me.sees())
        .map(other -> party.identity(other).role().name())
        .containsExactlyInAnyOrder(seen.isEmpty() ? new String[0] : seen.split(" "));
  }

  @Test
  void optionalRolesReplacePlainOnes() {
    assertThat(Party.of(5).roles()).containsExactlyInAnyOrder(REBEL, REBEL, REBEL, SPY, SPY);
    assertThat(Party.of(5, COMMANDER, DEEP_COVER, SPY).roles())
        .containsExactlyInAnyOrder(COMMANDER, REBEL, REBEL, DEEP_COVER, SPY);
  }

  @Test
  void tooManyForASideIsRefused() {
    for (var roles : List.of(List.of(OPTIONAL), List.of(COMMANDER, BODYGUARD, REBEL, REBEL))) {
      var lobby = new Party(5, 1, new Options(roles, Optional.empty()));
      assertThat(lobby.seat(0).triesTo(Player::starts)).isEqualTo("TOO_MANY_ROLES");
    }
    assertThat(Party.of(7, OPTIONAL).roles()).contains(OPTIONAL);
  }

  @Test
  void badOptionsAreRefusedByName() {
    assertThatThrownBy(() -> new Options(List.of(COMMANDER, COMMANDER), Optional.empty()))
        .hasMessageStartingWith("roles");
    assertThatThrownBy(() -> new Options(Collections.nCopies(13, REBEL), Optional.empty()))
        .hasMessageStartingWith("roles");
    assertThatThrownBy(() -> new Options(List.of(), Optional.of(12)))
        .hasMessageStartingWith("firstLeader");
  }

  @Test
  void anySeatMayLeadFirstOrHoldAnyRoleAndAnySpyMayBeTheAssassin() {
    var leaders = new TreeSet<Integer>();
    var deals = new HashSet<List<Object>>();
    var assassins = new ArrayList<Role>();
    for (int seed = 0; seed < 60; seed++) {
      var party =
          new Party(5, seed, new Options(List.of(COMMANDER, BLIND_SPY), Optional.empty())).start();
      leaders.add(party.view().leader());
      party.seats().forEach(seat -> deals.add(List.of(seat, party.identity(seat).role())));
      party.where(Identity::assassin).forEach(seat -> assassins.add(party.identity(seat).role()));
    }
    assertThat(leaders).hasSize(5);
    assertThat(deals).hasSize(5 * 4);
    assertThat(assassins).hasSize(60).containsOnly(SPY, BLIND_SPY);
    assertThat(Party.of(5, BODYGUARD).where(Identity::assassin)).isEmpty();
  }

  @Test
  void theChosenFirstLeaderLeadsThoughAGapInTheLobbyCloses() {
    var party = new Party(6, 1, new Options(List.of(), Optional.of(4)));
    party.seat(1).leaves();
    party.start();
    assertThat(party.view().leader()).isEqualTo(party.seat(4).seat()).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5})
  void aFirstLeaderWhoLeavesIsNoLongerChosen(int seat) {
    var lobby = new Party(6, 1, new Options(List.of(), Optional.of(seat)));
    lobby.seat(seat).leaves();
    assertThat(lobby.seat(0).room().optionsJson()).doesNotContain("firstLeader");
    assertThat(lobby.seat(0).triesTo(Player::starts)).isEqualTo(Player.OK);
  }

  @ParameterizedTest
  @CsvSource({
    "COMMANDER, SPY, commander-found",
    "BODYGUARD, RESISTANCE, commander-safe",
    "SPY, RESISTANCE, commander-safe"
  })
  void afterThreeSuccessesTheAssassinAccuses(Role named, Side winner, String reason) {
    var party = Party.of(5, COMMANDER, BODYGUARD);
    party.missions(0, 0, 0);
    int assassin = party.where(Identity::assassin).getFirst();
    int target = party.where(me -> me.role() == named && !me.assassin()).getFirst();
    assertThat(party.view().phase()).isEqualTo(Phase.ACCUSE);
    assertThat(party.awaited()).containsExactly(assassin);
    assertThat(party.seat(target).tries(new Accuse(assassin))).isEqualTo("NOT_ASSASSIN");
    assertThat(List.of(assassin, -1, 5))
        .map(seat -> party.seat(assassin).tries(new Accuse(seat)))
        .containsOnly("BAD_TARGET");
    party.seat(assassin).plays(new Accuse(target));
    assertThat(party.spectator.outcome()).isEqualTo(new Outcome(party.on(winner), reason));
    assertThat(party.view().accusation()).contains(new Accusation(assassin, target));
  }
}
