import type { PlayerRoom, PlayerRooms, Welcome } from "@umpire/client";
import { useEffect, useState } from "preact/hooks";
import { rooms } from "#rooms";
import { isUnknownToken, retire } from "../site/guest";
import { online } from "../site/hosting";
import { server } from "../site/server";

const POLL_INTERVAL_MS = 5_000;

/** The first `pageCount` pages of the guest's rooms. They are polled while the page is visible. */
export function usePlayerRooms(guest: Welcome, pageCount: number): PlayerRooms {
  const [list, setList] = useState<PlayerRooms>({ rooms: [] });
  useEffect(() => {
    const lifetime = new AbortController();
    let isLoading = false;
    const refreshList = async () => {
      if (document.hidden || isLoading) return;
      isLoading = true;
      try {
        const loaded = await (online ? fetchPages(guest, pageCount) : listSoloRooms());
        if (!lifetime.signal.aborted) setList(loaded);
      } catch (error) {
        // After any other failure the previous list stays until the next poll.
        if (isUnknownToken(error)) retire(guest);
      }
      isLoading = false;
    };
    void refreshList();
    const timer = setInterval(refreshList, POLL_INTERVAL_MS * pageCount);
    document.addEventListener("visibilitychange", refreshList, { signal: lifetime.signal });
    return () => {
      clearInterval(timer);
      lifetime.abort();
    };
  }, [guest.token, pageCount]);
  return list;
}

async function fetchPages({ id, token }: Welcome, pageCount: number): Promise<PlayerRooms> {
  // A room that changes between two requests can be on both pages.
  const roomsById = new Map<string, PlayerRoom>();
  let next: string | null = null;
  for (let index = 0; index < pageCount && (index === 0 || next); index++) {
    const page: PlayerRooms = await server.listRooms(id, token, next);
    for (const room of page.rooms) roomsById.set(room.id, room);
    next = page.next ?? null;
  }
  return { rooms: [...roomsById.values()], next };
}

/** With no server, each game has at most one room, whose id is the game's. */
async function listSoloRooms(): Promise<PlayerRooms> {
  const results = await Promise.allSettled((await rooms.games()).map(({ id }) => rooms.look(id)));
  const states = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  return {
    rooms: states.map(({ room, match }) => ({
      ...room,
      you: 0,
      yourMove: false,
      others: room.seats.slice(1),
      seatCount: room.seats.length,
      outcome: match?.outcome ?? null,
    })),
  };
}
