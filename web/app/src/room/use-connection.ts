import type { RoomState, Welcome } from "@umpire/client";
import { useEffect, useState } from "preact/hooks";
import { rooms } from "#rooms";
import { isUnknownToken, renew } from "../site/guest";
import { useChange } from "../site/hooks";
import type { Connection } from "../site/rooms";

const KNOCK_MS = 3_000;

export interface Connected {
  connection?: Connection;
  /** Outlives a change of guest, so the page stays up while the new connection opens. */
  state?: RoomState;
  error?: unknown;
}

export function useConnection(room: string, guest: Welcome | undefined): Connected {
  const [connected, set] = useState<Connected>({});
  const [knocks, setKnocks] = useState(0);
  useEffect(() => {
    let knock: ReturnType<typeof setTimeout> | undefined;
    const connection = rooms.connect(room, guest?.token);
    const publish = (error?: unknown) =>
      set(({ state }) => ({ connection, state: connection.state ?? state, error }));
    const unsubscribe = connection.subscribe(() => {
      if (guest && isUnknownToken(connection.error)) renew(guest).catch(publish);
      else publish(connection.error);
      // A lock may be lifted, and nobody stands by a TV to reload it.
      if (connection.error?.code === "FORBIDDEN") knock = setTimeout(() => setKnocks(knocks + 1), KNOCK_MS);
    });
    set((before) => ({ ...before, connection }));
    return () => {
      clearTimeout(knock);
      unsubscribe();
      connection.close();
    };
  }, [room, guest?.token, knocks]);
  // A room hears of a new name only if its guest has sat there. Otherwise the link has the old one.
  useChange(guest, (now, before) => {
    const renamed = now?.id === before?.id && now?.name !== before?.name;
    if (renamed && connected.state?.room.you == null) setKnocks(knocks + 1);
  });
  return connected;
}
