package umpire.engine.room.inventory;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static umpire.engine.fixture.MarketGame.COINS;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import umpire.api.Chance;
import umpire.api.Lists;
import umpire.engine.fixture.Commands;
import umpire.engine.fixture.MarketGame;
import umpire.engine.fixture.MarketGame.Move;
import umpire.engine.fixture.MarketGame.View;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.RawJson;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.SeatPart;
import umpire.engine.spi.RoomRequest;
import umpire.testkit.Ledger;
import umpire.testkit.Player;
import umpire.testkit.Table;
import umpire.testkit.fake.FakeServer;
import umpire.testkit.fake.MemoryStore.Mode;
import umpire.testkit.fake.RecordingChannel;

/** No coin is duplicated or lost under random moves, room changes, crashes and store failures. */
class ConservationTest {
  private final Table<?, Move, View> table = MarketGame.createTable();
  private final List<Table<?, Move, View>> tables =
      List.of(table, table.publicWorld(), table.another());
  private final List<Player<Move, View>> players =
      Lists.map(List.of(0, 1, 2), index -> tables.get(index).seat("Trader " + index));
  private final FakeServer server = table.server();
  private final Ledger ledger = table.ledger();
  private int comparedViewCount;

  static IntStream listSeeds() {
    return IntStream.range(0, 12);
  }

  @ParameterizedTest
  @MethodSource("listSeeds")
  void everyCoinHasOneOwner(int seed) {
    Chance chance = new SplittableRandom(seed)::nextLong;
    for (int step = 0; step < 200; step++) {
      runRandomAction(chance.pick(players).at(chance.pick(tables)), chance);
      if (chance.below(2) == 0) {
        server.runDueTasks();
      }
      assertThat(ledger.reconcile().faults()).isEmpty();
      assertThat(players.stream().mapToLong(this::getTotalCoins).sum()).isEqualTo(300);
      if (step % 20 == 19) {
        assertViewsMatchLedger();
      }
    }
    assertThat(comparedViewCount).isPositive();
  }

  private void runRandomAction(Player<Move, View> player, Chance chance) {
    switch (chance.below(20)) {
      case 0 -> table.crash(Duration.ZERO);
      case 1 -> server.setStoreMode(chance.pick(List.of(Mode.values())));
      case 2, 3 -> server.setStoreMode(Mode.WORKING);
      case 4 -> table.pass(ofSeconds(chance.below(50)));
      case 5 -> sendOverHttp(player, Command.Leave::new, chance);
      case 6, 7, 8, 9, 10 -> sendOverHttp(player, Commands.join(), chance);
      default -> sendRandomMove(player, chance);
    }
  }

  /** The move is based on the last stored state, so it may be stale and cause a rules error. */
  private void sendRandomMove(Player<Move, View> player, Chance chance) {
    RecordingChannel reply = player.client().fetchFrame();
    if (reply.getMessages().isEmpty() || reply.getCloseCode().isPresent()) {
      return;
    }
    List<SeatPart> humanSeats =
        reply.getRoom().seats().stream().filter(seat -> !seat.bot()).toList();
    Move move =
        ledger.escrow(player).isEmpty() || humanSeats.isEmpty()
            ? new Move.Stake(chance.between(1, 40))
            : new Move.Concede(chance.pick(humanSeats).seat());
    RawJson moveJson = JsonCodec.of(Move.class).write(move);
    sendOverHttp(player, id -> new Command.Move(id, reply.getMatch().turn(), moveJson), chance);
  }

  private static void sendOverHttp(
      Player<?, ?> player, Function<String, Command> commandFactory, Chance chance) {
    Command command = commandFactory.apply(Long.toString(chance.bits()));
    player.client().sendRequest(channel -> new RoomRequest.ExecuteCommand(channel, command));
  }

  private long getTotalCoins(Player<?, ?> player) {
    return ledger.holdings(player).getOrDefault(COINS, 0L)
        + ledger.escrow(player).getOrDefault(COINS, 0L);
  }

  private void assertViewsMatchLedger() {
    server.setStoreMode(Mode.WORKING);
    server.runDueTasks();
    for (var player : players) {
      for (var room : tables) {
        Optional<RawJson> view = player.at(room).client().fetchFrame().getMatch().view();
        view.flatMap(json -> JsonCodec.of(View.class).read(json).me())
            .ifPresent(trader -> {
              assertThat(ledger.room(player)).contains(room.id());
              assertThat(ledger.holdings(player).getOrDefault(COINS, 0L)).isEqualTo(trader.coins());
              assertThat(ledger.escrow(player).getOrDefault(COINS, 0L)).isEqualTo(trader.staked());
              comparedViewCount++;
            });
      }
    }
  }
}
