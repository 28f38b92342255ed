// The games on Colyseus over Bun's native WebSockets. That transport needs Colyseus 0.17, hence a package of its own.
import { BunWebSockets } from "@colyseus/bun-websockets";
import { Room, Server } from "@colyseus/core";
import { defineRooms } from "../colyseus-room.mjs";

const transport = new BunWebSockets({ sendPings: false });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
defineRooms(server, Room);
await server.listen(0, "127.0.0.1");
console.log(`listening ${transport._server.port}`);
