package umpire.games.resistance;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.games.resistance.Role.BODYGUARD;
import static umpire.games.resistance.Role.COMMANDER;
import static umpire.games.resistance.Role.FALSE_COMMANDER;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import umpire.api.Lists;
import umpire.games.resistance.Move.Accuse;
import umpire.games.resistance.Move.Mission;
import umpire.games.resistance.Move.Propose;
import umpire.games.resistance.Move.Vote;
import umpire.games.resistance.View.Identity;
import umpire.testkit.Player;
import umpire.testkit.Replay;

class SecrecyTest {
  /** Refused moves of every kind, a reconnection and a restart, in the hope of learning more. */
  static void pry(Party party) {
    for (var viewer : viewers(party)) {
      viewer.tries(new Propose(List.of()));
      viewer.tries(new Accuse(-1));
      if (!viewer.isAwaited()) {
        viewer.tries(new Vote(true));
        viewer.tries(new Mission(Card.FAIL));
      }
      viewer.disconnects().timeLeft();
      viewer.connects();
    }
    party.table.crash(Duration.ofSeconds(1));
    viewers(party).forEach(Player::connects);
  }

  static List<Player<Move, View>> viewers(Party party) {
    return Lists.plus(party.players, party.spectator);
  }

  static List<List<String>> observed(Party party) {
    return Lists.map(viewers(party), Player::observed);
  }

  static Party whenSeatTwoVotes(boolean approve) {
    var party = Party.of(5);
    party.propose(List.of());
    party.vote(approve, List.of(2));
    party.vote(true, List.of(0, 1, 3));
    pry(party);
    return party;
  }

  @Test
  void aBallotShowsToNobodyUntilTheVoteCloses() {
    var parties = List.of(whenSeatTwoVotes(true), whenSeatTwoVotes(false));
    assertThat(observed(parties.get(0))).isEqualTo(observed(parties.get(1)));
    parties.forEach(party -> party.vote(true, List.of(4)));
    assertThat(parties.get(0).view()).isNotEqualTo(parties.get(1).view());
  }

  /** Both spies go on three missions, and each time the same one of them plays the only fail. */
  static Party whenTheFailsComeFrom(int which) {
    var party = Party.of(5);
    List<Integer> spies = party.on(Side.SPY);
    for (int mission = 1; mission <= 3; mission++) {
      party.send(spies);
      for (int seat : party.view().team()) {
        pry(party);
        party.seat(seat).plays(new Mission(seat == spies.get(which) ? Card.FAIL : Card.SUCCESS));
      }
    }
    return party;
  }

  @Test
  void whoPlayedWhichCardShowsInNoFrameErrorOrReplay() {
    Party one = whenTheFailsComeFrom(0);
    Party two = whenTheFailsComeFrom(1);
    assertThat(observed(one)).isEqualTo(observed(two));
    assertThat(Lists.map(viewers(one), Player::replay))
        .isEqualTo(Lists.map(viewers(two), Player::replay));
    assertThat(one.table.events()).isNotEqualTo(two.table.events());
  }

  /** What one viewer was told at the deal, and all that they saw before the roles were shown. */
  record Seen(List<Identity> deal, List<String> messages, List<Replay.Frame<View>> replay) {}

  @Test
  void whoeverIsDealtTheSameSeesTheSameWhateverTheOthersHold() {
    var first = new HashMap<List<Object>, Seen>();
    var compared = new TreeSet<String>();
    for (int seed = 0; seed < 40; seed++) {
      var party = Party.seeded(seed, 5, COMMANDER, BODYGUARD, FALSE_COMMANDER);
      List<Identity> deal = Lists.map(party.seats(), party::identity);
      party.reject(1);
      party.missions(0, 0, 0);
      pry(party);
      List<List<String>> messages = observed(party);
      party.seat(party.awaited().getFirst()).plays(new Accuse(party.holding(COMMANDER).getFirst()));
      for (int i = 0; i < messages.size(); i++) {
        var viewer = viewers(party).get(i);
        List<Replay.Frame<View>> frames = viewer.replay().frames();
        var seen = new Seen(deal, messages.get(i), frames.subList(0, frames.size() - 1));
        Seen other = first.putIfAbsent(List.of(i, viewer.view().me()), seen);
        if (other != null && !other.deal().equals(deal)) {
          assertThat(seen.messages()).isEqualTo(other.messages());
          assertThat(seen.replay()).isEqualTo(other.replay());
          compared.add(viewer.view().me().map(me -> me.role().name()).orElse("spectator"));
        }
      }
    }
    assertThat(compared)
        .containsExactly("BODYGUARD", "COMMANDER", "FALSE_COMMANDER", "REBEL", "SPY", "spectator");
  }

  @Test
  void onlyMeDiffersByViewer() {
    var party = Party.of(7, COMMANDER);
    party.missions(1);
    party.propose(List.of());
    party.vote(true, List.of(3));
    assertThat(party.view().me()).isEmpty();
    assertThat(party.players)
        .allSatisfy(player ->
            assertThat(player.view())
                .usingRecursiveComparison()
                .ignoringFields("me")
                .isEqualTo(party.view()));
  }
}
