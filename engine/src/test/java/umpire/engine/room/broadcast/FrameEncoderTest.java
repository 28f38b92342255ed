package umpire.engine.room.broadcast;

import static org.assertj.core.api.Assertions.assertThat;
import static umpire.engine.spi.FrameFormat.BINARY;
import static umpire.engine.spi.FrameFormat.JSON;
import static umpire.engine.spi.FrameFormat.PATCHES;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import umpire.api.Lists;
import umpire.engine.fixture.VoteGame;
import umpire.engine.fixture.VoteGame.Cast;
import umpire.engine.fixture.VoteGame.View;
import umpire.engine.json.JsonCodec;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.MatchPart;
import umpire.engine.protocol.Message;
import umpire.engine.spi.EncodedChannel;
import umpire.engine.spi.EncodedMessage;
import umpire.engine.spi.FrameFormat;
import umpire.engine.spi.RoomRequest;
import umpire.testkit.Player;
import umpire.testkit.Table;

/** The bytes that a room gives to sockets. */
class FrameEncoderTest {
  private final Table<?, Cast, View> table = VoteGame.createTable(12);
  private final List<Player<Cast, View>> players =
      table.start(IntStream.range(0, 12).mapToObj(seat -> "Player " + seat).toArray(String[]::new));

  @Test
  void jsonSocketGetsTheFramesOfATypedChannel() {
    FakeSocket socket = connect(JSON);
    var spectator = table.spectator();

    players.getFirst().plays(new Cast(1)).chats("hi");
    table.pass(Duration.ofSeconds(20));

    assertThat(Lists.map(socket.messages, message -> Message.CODEC.read(message.payload())))
        .isEqualTo(spectator.client().getSocket().getMessages());
  }

  @Test
  void patchReplacesTheViewOnlyWhenItIsShorter() {
    FakeSocket socket = connect(PATCHES);
    assertThat(socket.readLastMatch().view()).isPresent();

    players.getFirst().plays(new Cast(1));
    assertThat(socket.readLastMatch().view()).isEmpty();
    assertThat(socket.readLastMatch().patch().orElseThrow().json())
        .isEqualTo("[{\"op\":\"replace\",\"path\":\"/hasCast/0\",\"value\":true}]");

    players.subList(1, 12).forEach(player -> player.plays(new Cast(player.seat() % 9 + 1)));
    assertThat(socket.readLastMatch().patch()).isEmpty();
    assertThat(socket.readLastMatch().view()).isPresent();
  }

  @Test
  void binarySocketGetsOneSchemaAndThenDeltasWhileTheMatchRuns() {
    FakeSocket socket = connect(BINARY);

    players.get(0).plays(new Cast(1));
    players.get(1).plays(new Cast(1)).chats("hi");
    players.get(2).disconnects();
    table.pass(Duration.ofSeconds(20));

    assertThat(socket.messages)
        .map(message ->
            message.binary()
                ? "binary"
                : JsonCodec.findTextField(message.payload(), "type").orElseThrow())
        .containsExactly(
            "frame", "schema", "binary", "binary", "frame", "binary", "binary", "frame");
    // The flags, the turn, 10,000 ms, the mask for hasCast, one changed element, true, the last
    // run.
    assertThat(HexFormat.ofDelimiter(" ").formatHex(socket.messages.get(2).payload()))
        .isEqualTo("1c 01 90 4e 04 07 01 00");
  }

  @Test
  void spectatorsOfOneFormatShareOneEncodedFrame() {
    List<FakeSocket> sockets = Lists.map(List.of(JSON, BINARY, JSON, BINARY), this::connect);

    players.getFirst().plays(new Cast(1));

    assertThat(sockets.get(0).messages.getLast()).isSameAs(sockets.get(2).messages.getLast());
    assertThat(sockets.get(1).messages.getLast()).isSameAs(sockets.get(3).messages.getLast());
  }

  private FakeSocket connect(FrameFormat format) {
    var socket = new FakeSocket(format, new ArrayList<>());
    table.server().send(table.id(), new RoomRequest.Connect(socket));
    table.server().runDueTasks();
    return socket;
  }

  /** A spectator's socket. It is not a record, because a room tells channels apart by equality. */
  private static final class FakeSocket implements EncodedChannel {
    final FrameFormat format;
    final List<EncodedMessage> messages;

    FakeSocket(FrameFormat format, List<EncodedMessage> messages) {
      this.format = format;
      this.messages = messages;
    }

    @Override
    public Optional<Guest> guest() {
      return Optional.empty();
    }

    @Override
    public void send(Message message) {
      throw new AssertionError("unexpected " + message);
    }

    @Override
    public FrameFormat getFrameFormat() {
      return format;
    }

    @Override
    public void sendEncoded(EncodedMessage message) {
      messages.add(message);
    }

    MatchPart readLastMatch() {
      return ((Message.Frame) Message.CODEC.read(messages.getLast().payload()))
          .match()
          .orElseThrow();
    }
  }
}
