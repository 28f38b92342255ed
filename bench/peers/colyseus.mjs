// The games on Colyseus over Node.
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { defineRooms } from "./colyseus-room.mjs";

// Pings are off; the default is one for each client every 3 s.
const transport = new WebSocketTransport({ pingInterval: 0 });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
defineRooms(server, Room);
await server.listen(0, "127.0.0.1");
console.log(`listening ${transport.server.address().port}`);
