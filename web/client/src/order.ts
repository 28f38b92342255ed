import type { Command } from "./generated/protocol.js";

type WithoutId<C> = C extends Command ? Omit<C, "id"> : never;

/** A command that has not been given its id yet. */
export type Order = WithoutId<Command>;

/** 96 random bits. Pages on plain HTTP have `getRandomValues`, but no `randomUUID`. */
export function uniqueId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function identify(order: Order): Command {
  return { ...order, id: uniqueId() };
}
