import { UmpireError, type Welcome } from "@umpire/client";
import { rooms } from "#rooms";
import { t } from "../text";
import { toast } from "../ui/Toasts";
import { online } from "./hosting";
import { server } from "./server";
import { saved } from "./store";
import { visits } from "./visits";

/** The guests of this browser, the current one first. A device link or a recovery link can add one. */
export const guests = saved<Welcome[]>("guests", []);

/** Renames the current guest to `name`, or creates a guest if there is none. */
export async function signIn(name: string): Promise<Welcome> {
  const [current] = guests.value;
  if (!current) return adopt(await rooms.createGuest(name));
  if (current.name === name.trim()) return current;
  return asGuest(async (guest) => {
    // With no server, `createGuest` only validates and normalises the name.
    const renamed = await (online ? server.rename(guest.id, guest.token, name) : rooms.createGuest(name));
    return adopt({ ...guest, name: renamed.name });
  });
}

/** Makes this guest the current one, in place of what the browser knew of them. */
export function adopt(guest: Welcome): Welcome {
  guests.set([guest, ...guests.value.filter((other) => other.id !== guest.id)]);
  return guest;
}

/**
 * Gives up a guest whose token is refused, with their rooms, and says so. It goes by the token,
 * since another tab may hold a newer one for the same guest by now.
 */
export function retire(lost: Welcome, ...successors: Welcome[]): void {
  if (!guests.value.some((guest) => guest.token === lost.token)) return;
  guests.set(guests.value.flatMap((guest) => (guest.token === lost.token ? successors : guest)));
  visits.set(visits.value.filter((visit) => visit.player !== lost.id));
  toast(t("name.gone", { name: lost.name }), "problem");
}

/** Whether `error` refuses a token that no guest has. A banned guest keeps theirs, since a ban can be lifted. */
export function isUnknownToken(error: unknown): boolean {
  return error instanceof UmpireError && error.code === "BAD_TOKEN" && error.subcode !== "BANNED";
}

/** Replaces a guest whom the server no longer knows by one of the same name. */
export async function renew(lost: Welcome): Promise<Welcome> {
  const fresh = await rooms.createGuest(lost.name);
  retire(lost, fresh);
  return guests.value.find((guest) => guest.name === fresh.name) ?? fresh;
}

/** Runs `action` as the current guest, whom a `NameForm` has signed in. */
export async function asGuest<T>(action: (guest: Welcome) => Promise<T>): Promise<T> {
  const [guest] = guests.value;
  if (!guest) throw new UmpireError("BAD_TOKEN");
  try {
    return await action(guest);
  } catch (error) {
    if (!isUnknownToken(error)) throw error;
    return action(await renew(guest));
  }
}
