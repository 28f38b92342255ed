import { type RoomConnection, Umpire, UmpireError } from "@umpire/client";
import type { Move, View } from "./my-game.js";

declare const process: { argv: string[] };

type Seat = RoomConnection<View, Move>;

function waitUntil(seat: Seat, condition: () => unknown): Promise<void> {
  return new Promise((resolve) => (condition() ? resolve() : seat.subscribe(() => condition() && resolve())));
}

const umpire = new Umpire(process.argv[2] as string);
const seats: Seat[] = [];
let room: string | undefined;
for (const name of ["Ada", "Bo", "Cy"]) {
  const { token } = await umpire.createGuest(name);
  room ??= (await umpire.createRoom({ game: "my-game" }, token)).room.code;
  const seat = umpire.connect<View, Move>(room, token);
  await seat.send({ type: "join" });
  seats.push(seat);
}
const [ada, bo, cy] = seats as [Seat, Seat, Seat];
await ada.send({ type: "start" });
await Promise.all(seats.map((seat) => waitUntil(seat, () => seat.state?.match)));

// @ts-expect-error The generated types reject this, and so does the server.
await ada.move({ number: "one" }).catch((error) => console.log(UmpireError.from(error).code));
await ada.move({ number: 1 });
await bo.move({ number: 1 });
console.log(JSON.stringify(bo.state?.match?.view.numbers));
await cy.move({ number: 4 });
console.log(JSON.stringify(cy.state?.match?.outcome?.winners));
for (const seat of seats) seat.close();
