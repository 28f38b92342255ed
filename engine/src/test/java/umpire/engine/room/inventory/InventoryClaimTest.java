package umpire.engine.room.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.engine.fixture.MarketGame.COINS;
import static umpire.testkit.Player.OK;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import umpire.engine.fixture.Commands;
import umpire.engine.fixture.MarketGame;
import umpire.engine.fixture.MarketGame.Move;
import umpire.engine.fixture.MarketGame.Trader;
import umpire.engine.fixture.MarketGame.View;
import umpire.engine.journal.RoomWrite;
import umpire.engine.protocol.Command;
import umpire.engine.spi.RoomRequest;
import umpire.testkit.Ledger;
import umpire.testkit.Player;
import umpire.testkit.Table;
import umpire.testkit.fake.FakeServer;
import umpire.testkit.fake.MemoryStore.Mode;
import umpire.testkit.fake.RecordingChannel;

/** A player's inventory moves with them between rooms, and only one room has it at a time. */
class InventoryClaimTest {
  private final Table<?, Move, View> privateWorld = MarketGame.createTable();
  private final Table<?, Move, View> publicWorld = privateWorld.publicWorld();
  private final FakeServer server = privateWorld.server();
  private final Ledger ledger = privateWorld.ledger();
  private final Player<Move, View> ada = privateWorld.seat("Ada");

  private static boolean isSeated(Player<?, ?> player) {
    return player.client().getRoom().you().isPresent();
  }

  private static boolean isSocketOpen(Player<?, ?> player) {
    return player.client().getSocket().getCloseCode().isEmpty();
  }

  private static void sendJoin(Player<?, ?> player) {
    player.client().sendCommand(Commands.join());
  }

  @Test
  void joiningAnotherRoomMovesHoldingsAndProfileAndVacatesTheSeat() {
    ada.plays(new Move.Burn(40)).plays(new Move.SetTitle("Baron"));

    assertThat(ada.at(publicWorld).joins().view().me())
        .contains(new Trader(60, 0, Optional.of("Baron")));
    assertThat(isSeated(ada)).isFalse();
    assertThat(ledger.room(ada)).contains(publicWorld.id());
  }

  @Test
  void playerWithAZeroBalanceIsNotTreatedAsNew() {
    ada.plays(new Move.Burn(100)).leaves().joins();

    assertThat(ada.view().me().orElseThrow().coins()).isZero();
  }

  @Test
  void unsettledPlayerCanNeitherJoinNorCreateAnotherRoom() {
    var bo = privateWorld.seat("Bo");
    var newWorld = privateWorld.another();
    ada.plays(new Move.Stake(5));
    privateWorld.crash(Duration.ZERO);

    assertThat(ada.at(publicWorld).triesToJoin(Optional.empty())).isEqualTo("IN_ANOTHER_WORLD");
    assertThat(ada.at(newWorld).triesToJoin(Optional.empty())).isEqualTo("IN_ANOTHER_WORLD");
    ada.connects().plays(new Move.Concede(bo.connects().seat()));
    assertThat(ada.at(newWorld).joins().room().host()).contains(1);
  }

  @Test
  void joinOfAFullRoomKeepsTheCurrentSeat() {
    List.of("Bo", "Cy", "Di").forEach(publicWorld::seat);

    assertThat(ada.at(publicWorld).triesToJoin(Optional.empty())).isEqualTo("ROOM_FULL");
    assertThat(isSeated(ada)).isTrue();
  }

  @Test
  void joinThatTheRulesRefuseWritesNothingAndKeepsTheCurrentClaim() {
    publicWorld.seat("Bo");
    var writes = new ArrayList<RoomWrite>();
    server.getStore().onWrite(writes::add);

    assertThat(ada.at(publicWorld).triesToJoin(Optional.of(new Move.Burn(1))))
        .isEqualTo("NO_MOVE_ON_JOIN");

    assertThat(writes).isEmpty();
    assertThat(ledger.room(ada)).contains(privateWorld.id());
  }

  @Test
  void commandsQueuedBehindAJoinKeepTheirOrder() {
    var adaInPublic = ada.at(publicWorld).connects();
    sendJoin(adaInPublic);
    adaInPublic.prepares(new Move.Burn(1)).send();
    adaInPublic.client().sendCommand(Command.Leave::new);
    sendJoin(adaInPublic);
    adaInPublic.prepares(new Move.Burn(2)).send();
    server.runDueTasks();

    assertThat(adaInPublic.view().me().orElseThrow().coins()).isEqualTo(97);
    assertThat(ledger.holdings(ada)).isEqualTo(Map.of(COINS, 97L));
    assertThat(ledger.room(ada)).contains(publicWorld.id());
  }

  @Test
  void joinOverHttpGetsOneReplyWithTheSeat() {
    Command join = Commands.join().apply("j");
    RecordingChannel reply =
        ada.at(publicWorld)
            .client()
            .executeRequest(channel -> new RoomRequest.ExecuteCommand(channel, join));

    assertThat(reply.getMessages()).hasSize(1);
    assertThat(reply.getRoom().you()).contains(1);
  }

  @Test
  void concurrentJoinsOfTwoRoomsGrantOneInitialBalanceAndDisconnectNobody() {
    var bo = publicWorld.seat("Bo");
    var cyInPrivate = privateWorld.guest("Cy").connects();
    var cyInPublic = cyInPrivate.at(publicWorld).connects();
    sendJoin(cyInPrivate);
    sendJoin(cyInPublic);
    server.runDueTasks();

    assertThat(List.of(cyInPrivate, cyInPublic))
        .filteredOn(InventoryClaimTest::isSeated)
        .hasSize(1);
    assertThat(ledger.holdings(cyInPrivate)).isEqualTo(Map.of(COINS, 100L));
    assertThat(List.of(ada, bo)).allMatch(InventoryClaimTest::isSocketOpen);
  }

  @Test
  void claimThatACrashLeftWithoutASeatIsReleasedForTheNextRoom() {
    var bo = publicWorld.guest("Bo").connects();
    server.setStoreMode(Mode.SLOW);
    sendJoin(bo);
    server.runDueTasks();
    privateWorld.crash(Duration.ZERO);
    assertThat(ledger.room(bo)).contains(publicWorld.id());

    assertThat(bo.at(privateWorld).joins().view().me().orElseThrow().coins()).isEqualTo(100);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
  void releaseRequestDuringAClaimNeverLeavesASeatWithoutItsInventory(int delayTaskCount) {
    var boInPublic = publicWorld.guest("Bo").connects();
    var boInPrivate = boInPublic.at(privateWorld).connects();
    server
        .getStore()
        .inventories()
        .claimInventory("market", boInPublic.id(), publicWorld.id())
        .join();
    sendJoin(boInPrivate);
    runAfterTasks(delayTaskCount, () -> sendJoin(boInPublic));
    server.runDueTasks();

    assertThat(List.of(boInPublic, boInPrivate))
        .filteredOn(InventoryClaimTest::isSeated)
        .map(player -> player.client().getRoom().id())
        .containsExactly(ledger.room(boInPublic).orElseThrow());
    assertThat(ledger.holdings(boInPublic)).isEqualTo(Map.of(COINS, 100L));
    assertThat(List.of(boInPublic, boInPrivate)).allMatch(InventoryClaimTest::isSocketOpen);
  }

  private void runAfterTasks(int taskCount, Runnable action) {
    if (taskCount == 0) {
      action.run();
    } else {
      server.getLoop().execute(() -> runAfterTasks(taskCount - 1, action));
    }
  }

  @Test
  void joinWhileTheStoreIsDownCanBeRetried() {
    var adaInPublic = ada.at(publicWorld).connects();
    server.setStoreMode(Mode.DOWN);
    assertThat(adaInPublic.triesToJoin(Optional.empty())).isEqualTo("UNAVAILABLE");

    server.setStoreMode(Mode.WORKING);
    assertThat(adaInPublic.triesToJoin(Optional.empty())).isEqualTo(OK);
  }
}
