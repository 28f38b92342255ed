import type { ConnectionStatus, Order, RoomState, SeatPart } from "@umpire/client";
import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import type { LoadedGame } from "../games/registry";
import { t } from "../text";

/** A host who reloads the page is back within this time, so no change of host is shown. */
export const HOST_CHANGE_DELAY_MS = 4_000;

/** What every part of a room's page may know and do. */
export interface Session extends LoadedGame, RoomState {
  you: number | null;
  /** For an acting host, it turns true only after `HOST_CHANGE_DELAY_MS`. */
  isHost: boolean;
  table: boolean;
  link: ConnectionStatus;
  hasOverdueCommand?: boolean;
  token: string | undefined;
  /** The id of the guest who has `token`. */
  playerId?: string | undefined;
  seat(seat: number): SeatPart;
  /** Resolves to whether the command counted, having explained a refusal. */
  send(order: Order): Promise<boolean>;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("This component belongs inside a room's page");
  return session;
}

/** The people, other than the viewer, who have a seat and are offline. */
export function listOfflinePlayers({ room, you }: Session): SeatPart[] {
  return room.seats.filter(({ seat, bot, online }) => !bot && !online && seat !== you);
}

/** Finds seats by number, including vacated ones, which the match still refers to. */
export function useSeatLookup({ room }: RoomState): Session["seat"] {
  // `room.departed` is bounded, so a long-lived world needs the seats that this page has seen as well.
  const knownSeats = useMemo(() => new Map<number, SeatPart>(), [room.matchId]);
  for (const seat of [...(room.departed ?? []), ...room.seats]) knownSeats.set(seat.seat, seat);
  return (seat) =>
    room.seats.find((taken) => taken.seat === seat) ?? {
      ...(knownSeats.get(seat) ?? {
        seat,
        name: t("seat.unknown", { number: seat + 1 }),
        bot: false,
        wins: 0,
      }),
      online: false,
      rematch: false,
    };
}
