package umpire.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import umpire.testkit.network.TestClient;

/** A TCP client that sends arbitrary bytes, reads only on request, and answers no ping. */
public final class RawClient implements AutoCloseable {
  public static final int CONTINUATION = 0x0;
  public static final int TEXT = 0x1;
  public static final int CLOSE = 0x8;
  public static final int PING = 0x9;
  public static final int PONG = 0xa;

  private final Socket socket = new Socket();
  private final DataInputStream input;

  public RawClient(URI server) throws IOException {
    socket.setReceiveBufferSize(4096);
    socket.setSoTimeout(30_000);
    socket.connect(new InetSocketAddress(server.getHost(), server.getPort()));
    input = new DataInputStream(socket.getInputStream());
  }

  /** Builds a WebSocket handshake. Each of {@code extraHeaders} must end with CRLF. */
  public static String buildHandshake(String roomId, String extraHeaders) {
    return "GET /api/rooms/"
        + roomId
        + "/socket HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        + "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
        + extraHeaders
        + "\r\n";
  }

  /** Builds a frame for {@link #writeBytes}, with a zero mask and at most 125 payload bytes. */
  public static String buildFrame(boolean isFinal, int opcode, String payload) {
    return "%c%c\0\0\0\0%s"
        .formatted((isFinal ? 0x80 : 0) | opcode, 0x80 | payload.length(), payload);
  }

  public RawClient writeText(String text) throws IOException {
    socket.getOutputStream().write(text.getBytes(UTF_8));
    return this;
  }

  /** Writes each character of {@code bytes} as one byte. */
  public RawClient writeBytes(String bytes) throws IOException {
    socket.getOutputStream().write(bytes.getBytes(ISO_8859_1));
    return this;
  }

  /** Upgrades to a WebSocket, sends the hello of {@code player}, and reads the first frame. */
  public RawClient subscribeToRoom(String roomId, TestClient player) throws IOException {
    assertThat(writeText(buildHandshake(roomId, "")).readResponseHead()).startsWith("HTTP/1.1 101");
    sendFrame(TEXT, "{\"type\":\"hello\",\"token\":\"" + player.getGuest().token() + "\"}");
    assertThat(readOpcode()).isEqualTo(TEXT);
    return this;
  }

  public void sendFrame(int opcode, String payload) throws IOException {
    writeBytes(buildFrame(true, opcode, payload));
  }

  /** Reads one frame, and returns its opcode. */
  public int readOpcode() throws IOException {
    int opcode = input.readUnsignedByte() & 0xf;
    int length = input.readUnsignedByte();
    input.skipNBytes(length == 126 ? input.readUnsignedShort() : length);
    return opcode;
  }

  /** Reads the start of a close frame, and returns its status. */
  public int readCloseStatus() throws IOException {
    assertThat(input.readUnsignedShort() >> 8 & 0xf).isEqualTo(CLOSE);
    return input.readUnsignedShort();
  }

  public String readResponseHead() throws IOException {
    var head = new StringBuilder();
    while (head.indexOf("\r\n\r\n") < 0) {
      head.append((char) input.readUnsignedByte());
    }
    return head.toString();
  }

  /** Reads until the server closes the connection. */
  public String readToEnd() throws IOException {
    return new String(input.readAllBytes(), UTF_8);
  }

  /** Reads until the server closes or resets the connection. */
  public void awaitDisconnect() throws IOException {
    try {
      readToEnd();
    } catch (SocketException e) {
      assertThat(e).hasMessageContaining("reset");
    }
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }
}
