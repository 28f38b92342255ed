import type { Line } from "@umpire/client";
import { saved, useStore } from "../site/store";
import { useSession } from "./session";

/** The ids of the players whose lines this browser hides. Its owner's own always show. */
export const muting = saved("muted", { everyone: false, players: [] as string[] }, (stored) =>
  Array.isArray(stored?.players),
);

/** Returns the room's chat without the lines of muted players. */
export function useUnmutedChat(): Line[] {
  const { chat, playerId } = useSession();
  const { everyone, players } = useStore(muting);
  return chat.filter((line) => line.player === playerId || !(everyone || players.includes(line.player)));
}
