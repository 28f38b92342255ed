import type { SeatPart } from "@umpire/client";
import { seatColour } from "../kit";

/** A seat's colour and number. Unlike an initial, the number is unique, and gives the order of leaders. */
export function Token({ seat }: { seat: SeatPart }) {
  return (
    <span class="res-token" style={{ "--seat": seatColour(seat.seat) }} aria-hidden="true">
      {seat.seat + 1}
    </span>
  );
}
