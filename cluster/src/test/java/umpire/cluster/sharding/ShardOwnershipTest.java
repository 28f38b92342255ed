package umpire.cluster.sharding;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import umpire.cluster.transport.Packet;
import umpire.cluster.transport.ShardClient;
import umpire.engine.json.RawJson;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.NewRoom;
import umpire.engine.protocol.Refusal;
import umpire.engine.protocol.RoomStatus;
import umpire.engine.protocol.SeatPart;
import umpire.engine.spi.ClientChannel;
import umpire.engine.spi.RoomRequest;
import umpire.engine.spi.ShardRequest;
import umpire.testkit.fake.FakeEventLoop;
import umpire.testkit.fake.MemoryStore;

/** A duel between players on two nodes, on a fake clock. The test routes packets for Pekko. */
class ShardOwnershipTest {
  private static final String ROOM = "room";
  private static final int SHARD_INDEX = Shards.getShardIndex(ROOM);
  private static final Guest ADA = new Guest("ada", "Ada");
  private static final Guest BO = new Guest("bo", "Bo");
  private static final Message UNAVAILABLE = Refusal.unavailable().toFinalFailure();

  private final FakeEventLoop loop = new FakeEventLoop();
  private final MemoryStore store = new MemoryStore();
  private final Random random = new Random(0);
  private final FakeNode firstNode = new FakeNode();
  private final FakeNode secondNode = new FakeNode();
  private final FakeShardHost host = new FakeShardHost(loop, store, firstNode.client::send);
  private TestChannel adaSocket;
  private TestChannel boSocket;

  private final class FakeNode {
    final ShardClient client = new ShardClient(SHARD_INDEX, loop, random::nextLong, this::route);
    ShardOwnership knownOwner;
    boolean crashed;

    void route(Packet packet) {
      if (!crashed) {
        loop.execute(
            () -> knownOwner.receive(packet, reply -> loop.execute(() -> client.receive(reply))));
      }
    }

    TestChannel sendRequest(Guest guest, Function<ClientChannel, ShardRequest> createRequest) {
      var channel = new TestChannel(guest);
      client.send(ROOM, createRequest.apply(channel));
      loop.advance(0);
      return channel;
    }

    TestChannel sendCommand(Guest guest, Command command) {
      return sendRequest(guest, channel -> new RoomRequest.ExecuteCommand(channel, command));
    }

    Message.Frame getFrame() {
      return sendRequest(ADA, RoomRequest.GetFrame::new).getLastFrame();
    }
  }

  private static final class TestChannel implements ClientChannel {
    final Guest guest;
    final List<Message> messages = new ArrayList<>();

    TestChannel(Guest guest) {
      this.guest = guest;
    }

    @Override
    public Optional<Guest> guest() {
      return Optional.of(guest);
    }

    @Override
    public void send(Message message) {
      messages.add(message);
    }

    Message.Frame getLastFrame() {
      return (Message.Frame) messages.getLast();
    }
  }

  @BeforeEach
  void startDuel() {
    firstNode.knownOwner = secondNode.knownOwner = startOwnership(firstNode);
    store.guests().addGuest(ADA, "ada", 0).join();
    store.guests().addGuest(BO, "bo", 0).join();
    var options = Optional.of(new RawJson("{\"countdownMs\":0,\"roundMs\":60000}"));
    var room = new NewRoom("arena-duel", options, Optional.empty(), Optional.empty());
    firstNode.sendRequest(ADA, channel -> new RoomRequest.Create(channel, room));
    secondNode.sendCommand(BO, new Command.Join("join", Optional.empty()));
    adaSocket = firstNode.sendRequest(ADA, RoomRequest.Connect::new);
    boSocket = secondNode.sendRequest(BO, RoomRequest.Connect::new);
  }

  @Test
  void aNodeCrashPausesTheClockAndKeepsItsPlayerOnlineForThirtySeconds() {
    secondNode.crashed = true;
    loop.advance(5_000);
    long timeLeftMs = firstNode.getFrame().match().orElseThrow().timeLeftMs().orElseThrow();

    loop.advance(28_000);

    assertThat(boSocket.messages.getLast()).isEqualTo(UNAVAILABLE);
    assertThat(firstNode.getFrame().match().orElseThrow().timeLeftMs()).contains(timeLeftMs);
    assertThat(firstNode.getFrame().room().orElseThrow().seats()).allMatch(SeatPart::online);
    loop.advance(2_000);
    assertThat(firstNode.getFrame().room().orElseThrow().seats().get(1).online()).isFalse();
  }

  @Test
  void theOwnersOwnRequestsNeedNoPacket() {
    firstNode.crashed = true;

    TestChannel reply = firstNode.sendCommand(ADA, new Command.Chat("local", "hello"));

    assertThat(reply.getLastFrame().ack()).contains("local");
    assertThat(adaSocket.getLastFrame().chat()).isPresent();
  }

  @Test
  void aShardThatStopsEndsItsLocalAndRemoteStreams() {
    firstNode.knownOwner.stop();
    loop.advance(0);

    assertThat(List.of(adaSocket.messages.getLast(), boSocket.messages.getLast()))
        .containsOnly(UNAVAILABLE);
  }

  @Test
  void aPlayerWhoDisconnectsIsOfflineImmediately() {
    secondNode.client.send(ROOM, new RoomRequest.Disconnect(boSocket));
    loop.advance(0);

    assertThat(adaSocket.getLastFrame().room().orElseThrow().seats().get(1).online()).isFalse();
  }

  @Test
  void aFencedOwnerNeitherCommitsNorServesFrames() {
    secondNode.knownOwner = startOwnership(secondNode);
    loop.advance(1_000);
    long journalEnd = getJournalEnd();

    TestChannel read = firstNode.sendRequest(ADA, RoomRequest.GetFrame::new);
    TestChannel write = firstNode.sendCommand(ADA, new Command.Chat("stale", "hello"));

    assertThat(List.of(read.messages, write.messages)).containsOnly(List.of(UNAVAILABLE));
    assertThat(getJournalEnd()).isEqualTo(journalEnd);
    assertThat(secondNode.getFrame().room().orElseThrow().status()).isEqualTo(RoomStatus.PLAYING);
  }

  @Test
  void anOwnerThatLosesItsLeaseAndKeepsRunningReacquiresTheShard() {
    host.revokeLease();
    firstNode.sendRequest(ADA, RoomRequest.Connect::new);

    loop.advance(31_000);

    assertThat(firstNode.getFrame().room().orElseThrow().status()).isEqualTo(RoomStatus.PLAYING);
  }

  @Test
  void anUndecodableRequestEndsOnlyItsOwnStream() {
    var undecodable = new Command.Move("move", 1, new RawJson("1".repeat(2_000)));

    secondNode.client.send(ROOM, new RoomRequest.SocketCommand(boSocket, undecodable));
    loop.advance(0);
    TestChannel other = secondNode.sendCommand(ADA, new Command.Chat("chat", "hello"));

    assertThat(boSocket.messages.getLast()).isEqualTo(UNAVAILABLE);
    assertThat(other.getLastFrame().ack()).contains("chat");
  }

  private long getJournalEnd() {
    return store.rooms().loadRoom(ROOM).join().orElseThrow().nextPosition();
  }

  private ShardOwnership startOwnership(FakeNode ownerNode) {
    var ownership = new ShardOwnership(SHARD_INDEX, loop, host, ownerNode.client);
    ownership.start();
    loop.advance(0);
    return ownership;
  }
}
