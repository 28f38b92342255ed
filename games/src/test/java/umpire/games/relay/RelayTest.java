package umpire.games.relay;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Optional;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import umpire.api.Game;
import umpire.games.relay.Relay.NoMove;
import umpire.games.relay.Relay.Options;
import umpire.games.relay.Relay.Seats;
import umpire.testkit.Signal;
import umpire.testkit.Table;

class RelayTest {
  final Table<Options, NoMove, Seats> table = Table.of(new Relay());

  @Test
  void aSignalReachesTheOtherSeatsOnlyAndIsNotStored() {
    var ada = table.seat("Ada");
    var bo = table.seat("Bo");
    var spectator = table.spectator();
    int stored = table.journalSize();
    Optional<String> payload = Optional.of("{\"square\":4}");

    ada.signals("mark", payload);

    assertThat(bo.receivedSignals()).containsExactly(new Signal(0, "mark", payload));
    assertThat(ada.receivedSignals()).isEmpty();
    assertThat(spectator.receivedSignals()).isEmpty();
    assertThat(table.journalSize()).isEqualTo(stored);
  }

  @Test
  void twoSeatsByDefaultAndALeaverFreesOne() {
    table.seat("Ada");
    var bo = table.seat("Bo");
    var cy = table.guest("Cy");
    assertThat(cy.triesToJoin(Optional.empty())).isEqualTo("ROOM_FULL");
    bo.leaves();
    assertThat(cy.joins().seat()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 16})
  void theOptionSetsHowManyFit(int seats) {
    table.options(new Options(seats));
    for (int i = 1; i <= seats; i++) {
      assertThat(table.seat("Player " + i).view().free()).isEqualTo(seats - i);
    }
    assertThat(table.guest("Late").triesToJoin(Optional.empty())).isEqualTo("ROOM_FULL");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 17})
  void otherSizesAreRefusedByName(int seats) {
    assertThatThrownBy(() -> new Options(seats)).hasMessageStartingWith("seats");
  }

  @Test
  void othersSeeWhoIsOfflineAndTheSeatIsFreedAfterAMinute() {
    var ada = table.seat("Ada");
    var bo = table.seat("Bo").disconnects();
    table.pass(ofSeconds(59));
    bo.connects().disconnects();
    table.pass(ofSeconds(59));
    assertThat(ada.room().seats().get(1).online()).isFalse();
    table.pass(ofSeconds(1));
    assertThat(ada.room().seats()).hasSize(1);
    assertThat(ada.view().free()).isEqualTo(1);
  }

  @Test
  void thereAreNoMoves() {
    assertThat(table.seat("Ada").tries(new NoMove())).isEqualTo("NO_MOVES");
    assertThat(table.guest("Bo").triesToJoin(Optional.of(new NoMove()))).isEqualTo("NO_MOVES");
  }

  @Test
  void aServerDoesNotFindItByItself() {
    assertThat(ServiceLoader.load(Game.class)).isNotEmpty().noneMatch(Relay.class::isInstance);
  }
}
