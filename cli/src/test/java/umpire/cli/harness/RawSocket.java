package umpire.cli.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import umpire.testkit.network.TestClient;

/** A TCP connection that sends arbitrary bytes, and does not answer WebSocket pings. */
public final class RawSocket implements AutoCloseable {
  private final Socket socket;

  public RawSocket(URI server) throws IOException {
    socket = new Socket(server.getHost(), server.getPort());
    socket.setSoTimeout((int) Waits.TIMEOUT.toMillis());
  }

  /** Returns a WebSocket text frame with a zero mask. {@code payload} must be under 64 KiB. */
  public static byte[] encodeTextFrame(byte[] payload) {
    var frame = ByteBuffer.allocate(payload.length + 8).put((byte) 0x81);
    if (payload.length < 126) {
      frame.put((byte) (0x80 | payload.length));
    } else {
      frame.put((byte) 0xfe).putShort((short) payload.length);
    }
    return Arrays.copyOf(frame.array(), frame.putInt(0).put(payload).position());
  }

  public void write(byte[] bytes) throws IOException {
    socket.getOutputStream().write(bytes);
  }

  /** Upgrades to a WebSocket of the room, and sends the hello message of {@code player}. */
  public void connectToRoom(String roomId, TestClient player) throws IOException {
    String request =
        """
        GET /api/rooms/%s/socket HTTP/1.1\r
        Host: x\r
        Upgrade: websocket\r
        Connection: Upgrade\r
        Sec-WebSocket-Version: 13\r
        Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r
        \r
        """
            .formatted(roomId);
    write(request.getBytes(UTF_8));
    assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8)).isEqualTo("HTTP/1.1 101");
    String hello = "{\"type\":\"hello\",\"token\":\"" + player.getGuest().token() + "\"}";
    write(encodeTextFrame(hello.getBytes(UTF_8)));
  }

  /** Reads until the server closes or resets the connection, or is idle for {@code idleTimeout}. */
  public String readUntilIdle(Duration idleTimeout) {
    var received = new ByteArrayOutputStream();
    try {
      socket.setSoTimeout((int) idleTimeout.toMillis());
      socket.getInputStream().transferTo(received);
      return received.toString(UTF_8);
    } catch (IOException _) {
      return received.toString(UTF_8);
    }
  }

  /** Resets the connection. */
  @Override
  public void close() throws IOException {
    socket.setSoLinger(true, 0);
    socket.close();
  }
}
