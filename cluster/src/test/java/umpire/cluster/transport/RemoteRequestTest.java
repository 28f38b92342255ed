package umpire.cluster.transport;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import umpire.api.Lists;
import umpire.engine.json.JsonNames;
import umpire.engine.json.RawJson;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.NewRoom;
import umpire.engine.protocol.Refusal;
import umpire.engine.spi.ClientChannel;
import umpire.engine.spi.EncodedChannel;
import umpire.engine.spi.EncodedMessage;
import umpire.engine.spi.FrameFormat;
import umpire.engine.spi.QueueRequest;
import umpire.engine.spi.RoomRequest;
import umpire.engine.spi.ShardRequest;
import umpire.testkit.fake.FakeEventLoop;

/** Sends every type of request from a {@link ShardClient} to a {@link ShardEndpoint}. */
class RemoteRequestTest {
  private static final Guest ADA = new Guest("ada", "Ada");
  private static final ClientChannel STUB =
      new RemoteRequest.ChannelStub(Optional.of(ADA), Optional.empty());
  private static final RawJson JSON = new RawJson("{\"a\":[1,\"ğ\"]}");
  private static final Message FRAME = Message.Frame.EMPTY;
  private static final Message COMMAND_FAILURE =
      new Message.Failure(Optional.of("c1"), "NOT_YOUR_TURN", "");
  private static final Message FINAL_FAILURE = Refusal.unavailable().toFinalFailure();

  private final FakeEventLoop loop = new FakeEventLoop();
  private final List<ShardRequest> delivered = new ArrayList<>();
  private final List<Message> replies = new ArrayList<>();
  private final ShardClient client = new ShardClient(0, loop, () -> 1, this::sendToShard);
  private ShardEndpoint endpoint;

  private final ClientChannel channel =
      new ClientChannel() {
        @Override
        public Optional<Guest> guest() {
          return Optional.of(ADA);
        }

        @Override
        public void send(Message message) {
          replies.add(message);
        }
      };

  static List<ShardRequest> listSamples() {
    return List.of(
        new QueueRequest(STUB, 1516),
        new RoomRequest.Create(
            STUB, new NewRoom("dice", Optional.of(JSON), Optional.of(JSON), Optional.of("c1"))),
        new RoomRequest.CreateRated(STUB, "dice", List.of(ADA, new Guest("bo", "Bo"))),
        new RoomRequest.GetFrame(STUB),
        new RoomRequest.PeekFrame(STUB),
        new RoomRequest.ChannelTimeout(STUB, 9_000),
        new RoomRequest.ExecuteCommand(STUB, new Command.Move("c1", 7, JSON)),
        new RoomRequest.ReleaseInventory(STUB),
        new RoomRequest.CloseRoom(STUB),
        new RoomRequest.CancelMatch(STUB),
        new RoomRequest.UpdateGuest(STUB, true),
        new RoomRequest.RemoveChatLine(STUB, 7),
        new RoomRequest.Connect(STUB),
        new RoomRequest.Poll(STUB),
        new RoomRequest.SocketCommand(STUB, new Command.Chat("c1", "hello")),
        new RoomRequest.Disconnect(STUB),
        new RoomRequest.ChannelLost(STUB));
  }

  @Test
  void everyRequestTypeHasASample() {
    assertThat(Lists.<ShardRequest, Class<?>>map(listSamples(), ShardRequest::getClass))
        .containsExactlyInAnyOrderElementsOf(JsonNames.listSubtypes(ShardRequest.class));
  }

  @ParameterizedTest
  @MethodSource("listSamples")
  void aRequestArrivesUnchangedWithItsGuest(ShardRequest sample) {
    sendOnOpenStream(sample);

    assertThat(delivered.getLast().withChannel(STUB)).isEqualTo(sample);
    assertThat(delivered.getLast().channel().guest()).contains(ADA);
  }

  @ParameterizedTest
  @MethodSource("listSamples")
  void theRequestTypeDeterminesHowManyRepliesArrive(ShardRequest sample) {
    sendOnOpenStream(sample);

    List.of(FRAME, COMMAND_FAILURE, FRAME, FINAL_FAILURE, FRAME)
        .forEach(delivered.getLast().channel()::send);
    loop.advance(0);

    List<Message> expected =
        switch (sample) {
          case RoomRequest.Unary _, QueueRequest _ -> List.of(FRAME);
          case RoomRequest.ChannelEnd _ -> List.of();
          case RoomRequest.Streaming _, RoomRequest.FollowUp _ ->
              List.of(FRAME, COMMAND_FAILURE, FRAME, FINAL_FAILURE);
        };
    assertThat(replies).isEqualTo(expected);
  }

  @Test
  void aSocketsFormatReachesItsRoomAndEncodedFramesReturnUnchanged() {
    var received = new ArrayList<EncodedMessage>();
    var socket =
        new EncodedChannel() {
          @Override
          public Optional<Guest> guest() {
            return Optional.empty();
          }

          @Override
          public void send(Message message) {
            replies.add(message);
          }

          @Override
          public FrameFormat getFrameFormat() {
            return FrameFormat.BINARY;
          }

          @Override
          public void sendEncoded(EncodedMessage message) {
            received.add(message);
          }
        };
    client.send("room", new RoomRequest.Connect(socket));
    loop.advance(0);
    var proxy = (EncodedChannel) delivered.getLast().channel();
    List<EncodedMessage> sent =
        List.of(
            new EncodedMessage(new byte[] {'{', '}'}, false, true),
            new EncodedMessage(new byte[] {4, -1}, true, false));

    sent.forEach(proxy::sendEncoded);
    loop.advance(0);

    assertThat(proxy.getFrameFormat()).isEqualTo(FrameFormat.BINARY);
    assertThat(received).usingRecursiveFieldByFieldElementComparator().isEqualTo(sent);
  }

  @Test
  void aFollowUpWithNoOpenStreamIsDropped() {
    send(new RoomRequest.SocketCommand(STUB, new Command.Leave("c1")));

    assertThat(delivered).isEmpty();
    assertThat(replies).isEmpty();
  }

  @Test
  void aClosedClientFailsItsOpenStreamsAndLaterRequests() {
    send(new RoomRequest.Connect(STUB));

    client.close();
    send(new RoomRequest.GetFrame(STUB));

    assertThat(replies).containsExactly(FINAL_FAILURE, FINAL_FAILURE);
    assertThat(delivered)
        .hasExactlyElementsOfTypes(RoomRequest.Connect.class, RoomRequest.ChannelLost.class);
  }

  private void sendOnOpenStream(ShardRequest request) {
    if (request instanceof RoomRequest.FollowUp) {
      send(new RoomRequest.Connect(STUB));
    }
    send(request);
  }

  private void send(ShardRequest request) {
    client.send("room", request.withChannel(channel));
    loop.advance(0);
  }

  private void sendToShard(Packet packet) {
    if (packet.isFirst()) {
      endpoint =
          new ShardEndpoint(
              packet,
              (_, request) -> delivered.add(request),
              loop,
              reply -> loop.execute(() -> client.receive(reply)),
              () -> {});
    }
    loop.execute(() -> endpoint.receive(packet));
  }
}
