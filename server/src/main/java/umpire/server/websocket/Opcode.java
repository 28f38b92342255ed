package umpire.server.websocket;

/** The types of frame that the server sends (RFC 6455, 5.2). */
enum Opcode {
  TEXT(1),
  BINARY(2),
  CLOSE(8),
  PING(9),
  PONG(10);

  final int code;

  Opcode(int code) {
    this.code = code;
  }
}
