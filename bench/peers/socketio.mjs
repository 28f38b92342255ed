// The games on Socket.IO, WebSocket transport only.
import { randomInt } from "node:crypto";
import { createServer } from "node:http";
import { Server } from "socket.io";
import { bothPicked, newDuel, pick, ROUND_MS, resolve } from "../games/duel.mjs";
import { hostTables } from "./socketio-tables.mjs";

const http = createServer();
const io = new Server(http, { transports: ["websocket"], serveClient: false, perMessageDeflate: false });
const matches = new Map();

// From Socket.IO's performance guide: do not keep each connection's first HTTP request.
io.engine.on("connection", (raw) => {
  raw.request = null;
});

function newCode() {
  let code;
  do code = randomInt(36 ** 4, 36 ** 5).toString(36);
  while (matches.has(code));
  return code;
}

function endRound(match) {
  const result = resolve(match.duel);
  if (result.winner === null) match.timer.refresh();
  else clearTimeout(match.timer);
  match.room.emit("result", result);
}

io.on("connection", (socket) => {
  let match, seat;

  function sit(at) {
    match = at;
    seat = match.present++;
    socket.join(match.code);
  }

  socket.on("create", () => {
    if (match) return;
    const code = newCode();
    sit({ code, room: io.to(code), duel: newDuel(), present: 0, timer: null });
    matches.set(code, match);
    socket.emit("created", code);
  });

  socket.on("join", (code) => {
    const wanted = matches.get(code);
    if (match || !wanted || wanted.timer) return;
    sit(wanted);
    match.timer = setTimeout(endRound, ROUND_MS, match);
    match.room.emit("start");
  });

  socket.on("pick", (action) => {
    if (!match?.timer || !pick(match.duel, seat, action)) return;
    if (bothPicked(match.duel)) endRound(match);
    else match.room.emit("locked", seat);
  });

  socket.on("disconnect", () => {
    if (!match || --match.present > 0) return;
    clearTimeout(match.timer);
    matches.delete(match.code);
  });
});

hostTables(io);
http.listen(0, "127.0.0.1", () => console.log(`listening ${http.address().port}`));
