// The games as Colyseus rooms with plain messages, which cost less than its schemas. Each takes `Room` because two versions of Colyseus use it.
import { bothPicked, newDuel, pick, ROUND_MS, resolve } from "../games/duel.mjs";
import { TABLES } from "../games/tables.mjs";
import { DATA, LOCKED, PICK, RESULT, START } from "./colyseus-wire.mjs";

const duelRoom = (Room) =>
  class extends Room {
    maxClients = 2;
    // No periodic work. The default patches at 20 Hz per room, and null or 0 ticks the room's
    // clock at 60 Hz instead, so a long interval with a plain Node timer is the cheapest setting.
    patchRate = 3_600_000;
    duel = newDuel();
    timer = null;

    onCreate() {
      this.onMessage(PICK, (client, action) => {
        if (!this.timer || !pick(this.duel, client.userData, action)) return;
        if (bothPicked(this.duel)) this.endRound();
        else this.broadcast(LOCKED, client.userData);
      });
    }

    onJoin(client) {
      client.userData = this.clients.length - 1;
      if (this.clients.length < 2) return;
      this.timer = setTimeout(() => this.endRound(), ROUND_MS);
      this.broadcast(START);
    }

    endRound() {
      const result = resolve(this.duel);
      if (result.winner === null) this.timer.refresh();
      else clearTimeout(this.timer);
      this.broadcast(RESULT, result);
    }

    onDispose() {
      clearTimeout(this.timer);
    }
  };

const tableRoom = (Room, Game) =>
  class extends Room {
    patchRate = 3_600_000;
    game = new Game({
      all: (data) => this.broadcast(DATA, data),
      to: (seat, data) => this.clients[seat]?.send(DATA, data),
    });

    onCreate() {
      this.onMessage(DATA, (client, move) => this.game.play(client.userData, move));
    }

    onJoin(client) {
      client.userData = this.clients.length - 1;
      this.game.join(client.userData);
    }

    onDispose() {
      this.game.end();
    }
  };

export function defineRooms(server, Room) {
  server.define("duel", duelRoom(Room));
  for (const [name, Game] of Object.entries(TABLES)) server.define(name, tableRoom(Room, Game));
}
