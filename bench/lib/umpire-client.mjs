import { FrameDecoder } from "../../web/client/src/binary.ts";
import { times } from "./loops.mjs";
import { fail } from "./process.mjs";
import { connect, frame, request } from "./wire.mjs";

const idle = new Map(); // "port/count" -> groups of guests that are in no match
let commands = 0;

export const newId = () => `c${commands++}`;
const newGuest = (port, name) => request(port, "/api/players", { name });

/** Guests are reused from match to match, as real ones are. */
export async function lendGuests(port, count) {
  const key = `${port}/${count}`;
  if (!idle.has(key)) idle.set(key, []);
  const guests = idle.get(key).pop() ?? (await times(count, (i) => newGuest(port, `Guest ${i}`)));
  return { guests, giveBack: () => idle.get(key).push(guests) };
}

/**
 * With no guest, a spectator. `format` is "json", "patches" or "binary". `onFrame` also gets the frame's size in bytes.
 * A patch is not applied.
 */
export function connectUmpire(port, room, guest, { join, format = "json", onFrame }) {
  const decoder = new FrameDecoder();
  const send = (message) => socket.send(frame(JSON.stringify(message)));
  const command = (fields) => send({ id: newId(), ...fields });
  const socket = connect(port, `/api/rooms/${room}/socket`, {
    onOpen() {
      send({ type: "hello", token: guest?.token, ...(format !== "json" && { [format]: true }) });
      if (join) command({ type: "join" });
    },
    onMessage(buffer, start, end, isBinary) {
      if (isBinary) return onFrame(decoder.decodeFrame(buffer.subarray(start, end)), end - start);
      const message = JSON.parse(buffer.utf8Slice(start, end));
      if (message.type === "error") return fail(new Error(`${message.code}: ${message.message}`));
      if (message.type === "schema") return decoder.setSchema(message);
      decoder.recordFrame(message);
      onFrame(message, end - start);
    },
  });
  return { command, close: socket.close };
}
