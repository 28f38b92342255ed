// The Socket.IO wire protocol (Engine.IO 4), as far as two of the drivers need it.
import { fail } from "./process.mjs";
import { connect, frame } from "./wire.mjs";

const PONG = frame("3");
const prefixOf = (namespace) => (namespace === "/" ? "" : `${namespace},`);

export const eventFrame = (namespace, ...args) => frame(`42${prefixOf(namespace)}${JSON.stringify(args)}`);

/** Resolves once the namespace is joined. `onEvent` gets `[name, ...args]` and the size in bytes. */
export function connectSocketIo(port, namespace, { onEvent }) {
  const prefix = prefixOf(namespace);
  return new Promise((resolve) => {
    const socket = connect(port, "/socket.io/?EIO=4&transport=websocket", {
      onMessage(buffer, start, end) {
        const packet = buffer.latin1Slice(start, Math.min(start + 2, end));
        if (packet === "42")
          onEvent(JSON.parse(buffer.utf8Slice(start + 2 + prefix.length, end)), end - start);
        else if (packet === "40") resolve(socket);
        else if (packet === "0{") socket.send(frame(`40${prefix}`));
        else if (packet === "2") socket.send(PONG);
        else fail(new Error(`unexpected packet ${buffer.utf8Slice(start, end)}`));
      },
    });
  });
}
