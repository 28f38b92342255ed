// The least WebSocket and HTTP client the drivers need. It talks to 127.0.0.1 only.
import http from "node:http";
import net from "node:net";
import { fail } from "./process.mjs";

const HOST = "127.0.0.1";
const TEXT = 1,
  BINARY = 2,
  CLOSE = 8,
  PING = 9,
  PONG = 10;
const MASK = [0x37, 0xfa, 0x21, 0x3d]; // not zero, which would let a server skip unmasking
const readBuffer = Buffer.allocUnsafe(65536);

/** Encodes a string as a text frame, or bytes as a binary frame. A frame may be sent many times. */
export function frame(payload, opcode = typeof payload === "string" ? TEXT : BINARY) {
  const body = Buffer.from(payload);
  const head = body.length < 126 ? [0x80 | body.length] : [0x80 | 126, body.length >> 8, body.length & 255];
  for (let i = 0; i < body.length; i++) body[i] ^= MASK[i & 3];
  return Buffer.concat([Buffer.from([0x80 | opcode, ...head, ...MASK]), body]);
}

const CLOSE_FRAME = frame([0x03, 0xe8], CLOSE);

/**
 * Opens a WebSocket. `onMessage(buffer, start, end, isBinary)` must not keep the buffer.
 * Send nothing before the first message, or before `onOpen` if the client speaks first.
 */
export function connect(port, path, { onOpen, onMessage, onError = fail }) {
  let upgraded = false,
    closing = false,
    rest = null;

  function onRead(length) {
    let buffer = readBuffer,
      at = 0;
    if (rest) {
      buffer = Buffer.concat([rest, readBuffer.subarray(0, length)]);
      length = buffer.length;
      rest = null;
    }
    if (!upgraded) {
      const headEnd = buffer.subarray(0, length).indexOf("\r\n\r\n");
      if (headEnd >= 0) {
        if (buffer.latin1Slice(9, 12) !== "101") return void socket.destroy(new Error("upgrade refused"));
        upgraded = true;
        at = headEnd + 4;
        onOpen?.();
      }
    }
    while (upgraded && length - at >= 2) {
      const opcode = buffer[at] & 15;
      let size = buffer[at + 1],
        start = at + 2;
      if (size === 127 || buffer[at] < 0x80)
        return void socket.destroy(new Error("huge or fragmented message"));
      if (size === 126) {
        if (length - at < 4) break;
        size = buffer.readUInt16BE(start);
        start += 2;
      }
      if (start + size > length) break;
      at = start + size;
      if (closing) continue;
      if (opcode <= BINARY) onMessage(buffer, start, at, opcode === BINARY);
      else if (opcode === PING) socket.write(frame(buffer.subarray(start, at), PONG));
      else if (opcode === CLOSE) socket.end();
    }
    if (at < length) rest = Buffer.from(buffer.subarray(at, length));
  }

  const socket = net.connect({
    host: HOST,
    port,
    noDelay: true,
    onread: { buffer: readBuffer, callback: onRead },
  });
  socket.on("error", (error) => closing || onError(error));
  socket.on("close", () => closing || onError(new Error("the server closed the connection")));
  socket.write(
    `GET ${path} HTTP/1.1\r\nHost: ${HOST}:${port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n` +
      "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n",
  );

  return {
    send(encoded) {
      socket.write(encoded);
    },
    close() {
      if (closing) return;
      closing = true;
      socket.write(CLOSE_FRAME);
    },
  };
}

// Shared keep-alive connections: kinder to a server with an HTTP lobby than real players would be.
const agent = new http.Agent({ keepAlive: true, maxSockets: 32, timeout: 2000 });

/** A POST if there is a body, else a GET. Resolves to the JSON of the answer. */
export function request(port, path, body, token) {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  return new Promise((resolve, reject) => {
    http
      .request({ host: HOST, port, path, agent, method: body ? "POST" : "GET", headers }, (response) => {
        let text = "";
        response
          .setEncoding("utf8")
          .on("data", (chunk) => {
            text += chunk;
          })
          .on("end", () => {
            if (response.statusCode < 300) resolve(JSON.parse(text));
            else reject(new Error(`${path}: ${response.statusCode} ${text}`));
          });
      })
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}
