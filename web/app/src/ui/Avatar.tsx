import "./avatar.css";
import type { SeatPart } from "@umpire/client";
import { Icon } from "./Icon";

const COLOURS = ["red", "blue", "green", "yellow", "violet"];

export function seatColour(seat: number): string {
  return `var(--${COLOURS[seat % COLOURS.length]})`;
}

/** A seat's token: its colour and initial. It is decoration, sized by the font; the name goes beside it. */
export function Avatar({ seat }: { seat: SeatPart }) {
  const [initial] = new Intl.Segmenter().segment(seat.name);
  return (
    <span
      class="avatar"
      data-online={seat.online || seat.bot}
      style={{ "--seat": seatColour(seat.seat) }}
      aria-hidden="true"
    >
      {seat.bot ? <Icon name="bot" /> : initial?.segment}
    </span>
  );
}
