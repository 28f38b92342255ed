import { TABLES } from "../games/tables.mjs";

/** A namespace for each game of many players. The first to name a room makes it. */
export function hostTables(io) {
  for (const [name, Game] of Object.entries(TABLES)) {
    const namespace = io.of(name),
      tables = new Map();
    namespace.on("connection", (socket) =>
      socket.once("join", (room) => {
        if (!tables.has(room)) {
          const sockets = [],
            everyone = namespace.to(room);
          const out = {
            all: (data) => everyone.emit("data", data),
            to: (seat, data) => sockets[seat].emit("data", data),
          };
          tables.set(room, { sockets, game: new Game(out) });
        }
        const { sockets, game } = tables.get(room);
        const seat = sockets.push(socket) - 1;
        socket.join(room);
        socket.on("move", (move) => game.play(seat, move));
        socket.on("disconnect", () => tables.delete(room) && game.end());
        game.join(seat);
      }),
    );
  }
}
