package umpire.testkit;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import umpire.api.Event;
import umpire.api.Outcome;
import umpire.engine.protocol.RoomPart;
import umpire.testkit.RaceGame.Add;
import umpire.testkit.RaceGame.View;

class TableTest {
  private final Table<RaceGame.Options, Add, View> table = Table.of(new RaceGame());

  @Test
  void finishedMatchHasTypedEventsAndARecordedResult() {
    var players = table.options(new RaceGame.Options(3)).start("Ada", "Bo");
    int journalSize = table.journalSize();
    players.get(0).plays(new Add(1));
    assertThat(table.journalSize()).isGreaterThan(journalSize);
    assertThat(table.results()).isEmpty();
    assertThatThrownBy(table::events).hasMessageContaining("no finished match");
    players.get(1).plays(new Add(3));

    assertThat(table.events())
        .containsExactly(new Event.Moved<>(0, new Add(1)), new Event.Moved<>(1, new Add(3)));
    assertThat(table.results())
        .containsExactly(
            new RecordedResult(
                false,
                new Outcome(List.of(1), "target"),
                List.of(
                    new RecordedResult.Side(0, Optional.of(players.get(0).id()), List.of()),
                    new RecordedResult.Side(1, Optional.of(players.get(1).id()), List.of()))));
  }

  @Test
  void stallDelaysTimersUntilTimePassesAgain() {
    var ada = table.start("Ada", "Bo").getFirst();
    table.stall(ofSeconds(11));
    table.settle();
    assertThat(ada.isMatchOver()).isFalse();

    table.pass(ofMillis(1));
    assertThat(ada.outcome().reason()).isEqualTo("timeout");
  }

  @Test
  void seedChangesTheMatchSeedButNoId() {
    RoomPart room = startSeededMatch(1);

    assertThat(startSeededMatch(1)).isEqualTo(room);
    assertThat(startSeededMatch(2).commitment()).isNotEqualTo(room.commitment());
    assertThat(startSeededMatch(2).matchId()).isEqualTo(room.matchId());
  }

  private static RoomPart startSeededMatch(long seed) {
    return Table.of(new RaceGame()).seed(seed).start("Ada", "Bo").getFirst().client().getRoom();
  }

  @Test
  void publicWorldRequiresAGameThatHasOne() {
    assertThatThrownBy(table::publicWorld).hasMessage("race has no public world");
  }

  @ParameterizedTest
  @ValueSource(
      classes = {
        BotMatches.class,
        GameLoader.class,
        Golden.class,
        Ledger.class,
        Player.class,
        PreparedMove.class,
        RecordedResult.class,
        Replay.class,
        RoomView.class,
        Signal.class,
        Table.class
      })
  void publicSignaturesUseNoEngineType(Class<?> type) {
    assertThat(Stream.concat(Stream.of(type), Stream.of(type.getClasses())))
        .flatMap(TableTest::listPublicSignatures)
        .noneMatch(signature -> signature.contains("umpire.engine"));
  }

  private static List<String> listPublicSignatures(Class<?> type) {
    return Stream.concat(
            Stream.<Executable>concat(
                    Stream.of(type.getMethods()), Stream.of(type.getConstructors()))
                .map(Executable::toGenericString),
            Stream.of(type.getFields()).map(Field::toGenericString))
        .toList();
  }
}
