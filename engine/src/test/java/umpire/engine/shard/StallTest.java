package umpire.engine.shard;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import umpire.api.Absence;
import umpire.engine.clock.ActiveClock;
import umpire.engine.fixture.VoteGame;
import umpire.engine.json.RawJson;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.Seed;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.NewRoom;
import umpire.engine.spi.EngineMetrics;
import umpire.engine.spi.RoomRequest;
import umpire.testkit.fake.FakeEventLoop;
import umpire.testkit.fake.MemoryStore;
import umpire.testkit.fake.RecordingChannel;

/** A match with a deadline of 10 s and a grace period of 1 s, on an {@link ActiveClock}. */
class StallTest {
  private final FakeEventLoop loop = new FakeEventLoop();
  private final ActiveClock clock = new ActiveClock(List.of(loop));
  private final MemoryStore store = new MemoryStore();
  private final Shard shard = createShard();
  private final Guest ada = store.guests().addGuest(new Guest("ada", "Ada"), "ada", 0).join();
  private final Guest bo = store.guests().addGuest(new Guest("bo", "Bo"), "bo", 0).join();
  private RecordingChannel adaSocket;
  private RecordingChannel boSocket;
  private long firstTurn;

  @BeforeEach
  void startMatch() {
    clock.start();
    var room = new NewRoom("vote", Optional.empty(), Optional.empty(), Optional.empty());
    sendRequest(new RoomRequest.Create(new RecordingChannel(Optional.of(ada), _ -> {}), room));
    adaSocket = openSocket(ada);
    boSocket = openSocket(bo);
    sendRequest(new RoomRequest.SocketCommand(boSocket, new Command.Join("j", Optional.empty())));
    firstTurn = adaSocket.getMatch().turn();
  }

  @Test
  void moveThatWaitedDuringAStallIsAccepted() {
    loop.advance(9_000);
    loop.stall(35_000);
    sendMove(adaSocket);

    assertThat(adaSocket.findAnswer("m")).contains(RecordingChannel.OK);
    assertThat(adaSocket.getMatch().timeLeftMs()).contains(1_000 - ActiveClock.MAX_ADVANCE_MS);

    loop.advance(1_000);
    assertThat(adaSocket.getMatch().turn()).isEqualTo(firstTurn + 1);
  }

  @Test
  void stuckCommitDoesNotRunTheClock() {
    store.setMode(MemoryStore.Mode.SLOW);
    sendMove(adaSocket);
    loop.advance(60_000);
    store.setMode(MemoryStore.Mode.WORKING);
    sendMove(boSocket);

    assertThat(boSocket.findAnswer("m")).contains(RecordingChannel.OK);
    assertThat(getView()).doesNotContain("time");
  }

  @Test
  void clientThatClosedItsSocketDuringAStallKeepsItsSeatAndItsTime() {
    loop.stall(35_000);
    sendRequest(new RoomRequest.Disconnect(boSocket));
    loop.advance(20_000);
    assertThat(adaSocket.getMatch().held()).isTrue();

    assertThat(openSocket(bo).getMatch().timeLeftMs())
        .contains(10_000 - ActiveClock.MAX_ADVANCE_MS);
    assertThat(getView()).contains("\"log\":[]");
  }

  @Test
  void clientThatClosesItsSocketAfterAShortStallIsAbsent() {
    loop.stall(1_000);
    sendRequest(new RoomRequest.Disconnect(boSocket));
    loop.advance(2_000);

    assertThat(getView()).contains("off 1", "left 1");
  }

  private Shard createShard() {
    var random = new Random(0);
    var absence = new Absence.Leaves(Duration.ofSeconds(1));
    return new Shard(
        new ShardContext(
            new GameCatalog(List.of(new VoteGame(VoteGame.createManifest(2).withAbsence(absence)))),
            store,
            Optional.empty(),
            (_, _) -> {},
            clock.getLoops().getFirst(),
            random,
            () -> Seed.generate(random),
            loop,
            0,
            EngineMetrics.NONE,
            new SuspendedMatches(loop)));
  }

  private String getView() {
    return adaSocket.getMatch().view().orElseThrow().json();
  }

  private RecordingChannel openSocket(Guest guest) {
    var socket = new RecordingChannel(Optional.of(guest), _ -> {});
    sendRequest(new RoomRequest.Connect(socket));
    return socket;
  }

  private void sendMove(RecordingChannel socket) {
    var move = new Command.Move("m", firstTurn, new RawJson("{\"number\":1}"));
    sendRequest(new RoomRequest.SocketCommand(socket, move));
  }

  private void sendRequest(RoomRequest request) {
    shard.send("room", request);
    loop.advance(0);
  }
}
