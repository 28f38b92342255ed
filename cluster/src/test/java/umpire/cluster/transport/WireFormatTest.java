package umpire.cluster.transport;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.JsonNames;
import umpire.engine.json.RawJson;
import umpire.engine.protocol.Message;
import umpire.engine.schema.TypeSchema;
import umpire.engine.spi.ClientChannel;
import umpire.engine.spi.EncodedMessage;
import umpire.testkit.fake.FakeEventLoop;

/**
 * Compares the wire format with the snapshot of its version. A snapshot has the names and types
 * that are transmitted and no Java class names, so a rename that pins its tag does not change it.
 */
class WireFormatTest {
  private static final String SNAPSHOT_NAME = "wire-version-" + WireFormat.VERSION + ".txt";

  @Test
  void theWireFormatChangesOnlyWithItsVersion() throws IOException {
    var lines = new ArrayList<String>();
    describeType("request", RemoteRequest.class).sorted().forEach(lines::add);
    describeType("reply", Message.class).sorted().forEach(lines::add);
    var encoded = new EncodedMessage(new byte[] {4, 1}, true, false);
    lines.add("encoded reply: " + HexFormat.of().formatHex(WireFormat.encodeReply(encoded)));
    lines.addAll(describePackets());
    Path actual = Files.write(Path.of("target", SNAPSHOT_NAME), lines);
    Path snapshot = Path.of("src/test/resources", SNAPSHOT_NAME);

    assertThat(snapshot).as("a new version needs a snapshot: copy %s", actual).exists();
    assertThat(actual)
        .as(
            "the wire format has changed: if its version is released, increment WireFormat.VERSION;"
                + " otherwise copy %s over %s",
            actual, snapshot)
        .hasSameTextualContentAs(snapshot);
  }

  /** Returns a line {@code PATH: TYPE} for each value that {@code type} can contain. */
  private static Stream<String> describeType(String path, Type type) {
    if (type instanceof ParameterizedType generic) {
      assertThat(generic.getRawType()).as(path).isIn(Optional.class, List.class);
      String suffix = generic.getRawType() == Optional.class ? "?" : "[]";
      return describeType(path + suffix, generic.getActualTypeArguments()[0]);
    }
    Class<?> raw = type == ClientChannel.class ? RemoteRequest.ChannelStub.class : (Class<?>) type;
    if (raw.getPackageName().equals("java.lang") || raw == RawJson.class) {
      return Stream.of(path + ": " + TypeSchema.of(JsonCodec.of(raw)).getRoot());
    } else if (raw.isEnum()) {
      return Stream.of(raw.getEnumConstants())
          .map(constant -> path + ": \"" + JsonNames.getEnumName((Enum<?>) constant) + "\"");
    } else if (raw.isSealed()) {
      return JsonNames.listSubtypes(raw).stream()
          .flatMap(
              subtype -> describeType(path + "(" + JsonNames.getTypeTag(subtype) + ")", subtype));
    }
    assertThat(raw).as(path).isRecord();
    if (raw.getRecordComponents().length == 0) {
      return Stream.of(path + ": {}");
    }
    return Stream.of(raw.getRecordComponents())
        .flatMap(field -> describeType(path + "." + field.getName(), field.getGenericType()));
  }

  /** Returns the bytes of a heartbeat, a message, a close, a fragment and a locate packet. */
  private static List<String> describePackets() {
    var loop = new FakeEventLoop();
    var packets = new ArrayList<Packet>();
    var channel = new SequencedChannel(7, 42, loop, packets::add, new IgnoringListener());
    loop.advance(0);
    channel.send(5, new byte[] {'{', '}'});
    channel.close();
    packets.add(new Packet(7, 42, 2, true, ByteBuffer.wrap(new byte[] {'{'})));
    packets.add(Packet.createLocate(7, 42));
    var serializer = new PacketSerializer();
    return packets.stream()
        .map(packet ->
            HexFormat.of().formatHex(serializer.toBinary(new PacketBatch(List.of(packet)))))
        .map(hex -> "packet of serializer " + serializer.identifier() + ": " + hex)
        .toList();
  }

  private static final class IgnoringListener implements SequencedChannel.Listener {
    @Override
    public void onMessage(long streamId, byte[] message) {}

    @Override
    public void onClose() {}
  }
}
