import { pack, unpack } from "msgpackr";
import { fail } from "./process.mjs";
import { connect, frame, request } from "./wire.mjs";

const JOIN_ROOM = 10,
  ERROR = 11,
  ROOM_DATA = 13;
const JOIN_ACK = frame([JOIN_ROOM]);

export const dataFrame = (type, data) => frame([ROOM_DATA, type, ...pack(data)]);

/** Makes a room and seats the players one by one. Resolves to their sockets. */
export async function enterColyseus(port, game, seats, onData) {
  const sockets = [];
  let path = `/matchmake/create/${game}`;
  for (let seat = 0; seat < seats; seat++) {
    const { processId, roomId, sessionId } = await request(port, path, {});
    path = `/matchmake/joinById/${roomId}`;
    await new Promise((joined) => {
      sockets[seat] = connect(port, `/${processId}/${roomId}?sessionId=${sessionId}&skipHandshake=1`, {
        onMessage(buffer, start, end) {
          if (buffer[start] === ROOM_DATA) {
            const data = end > start + 2 ? unpack(buffer.subarray(start + 2, end)) : undefined;
            onData(seat, buffer[start + 1], data, end - start);
          } else if (buffer[start] === JOIN_ROOM) {
            sockets[seat].send(JOIN_ACK);
            joined();
          } else if (buffer[start] === ERROR) fail(new Error(buffer.utf8Slice(start, end)));
        },
      });
    });
  }
  return sockets;
}
