// The servers that are measured: how each starts, and its drivers for the duel and for the other games.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import * as boardgameioDuel from "./duel/boardgameio.mjs";
import * as colyseusDuel from "./duel/colyseus.mjs";
import * as socketioDuel from "./duel/socketio.mjs";
import * as umpireDuel from "./duel/umpire.mjs";
import * as colyseusTable from "./tables/colyseus.mjs";
import * as socketioTable from "./tables/socketio.mjs";
import * as umpireTable from "./tables/umpire.mjs";

const here = (path) => join(import.meta.dirname, path);

/** Each Node peer is at its best: a large young generation for speed, a small one for memory. */
const onNode = (file) => ({
  command: () => [process.execPath, "--min-semi-space-size=64", "--max-semi-space-size=64", here(file)],
  leanCommand: () => [process.execPath, "--max-semi-space-size=2", here(file)],
});

const scratch = mkdtempSync(join(tmpdir(), "umpire-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
export const newFolder = () => mkdtempSync(join(scratch, "data-"));

export const UMPIRE_COMMAND = here("../umpire");
export const UMPIRE = {
  name: "umpire",
  command: (data = newFolder()) => [
    UMPIRE_COMMAND,
    "serve",
    "--port",
    "0",
    "--rate-scale",
    "1000000",
    "--data",
    data,
  ],
  duel: umpireDuel,
  table: umpireTable,
};

/** Umpire from another checkout, to compare two versions in one run. */
export const createBaselineServer = (checkoutDirectory) => ({
  ...UMPIRE,
  name: "baseline",
  command: (data) =>
    UMPIRE.command(data).with(0, resolve(process.env.CALLER_DIRECTORY ?? "", checkoutDirectory, "umpire")),
});

export const SERVERS = [
  UMPIRE,
  {
    name: "colyseus-bun",
    command: () => [here("peers/bun/node_modules/.bin/bun"), here("peers/bun/colyseus.mjs")],
    duel: colyseusDuel,
    table: colyseusTable,
  },
  { name: "colyseus", ...onNode("peers/colyseus.mjs"), duel: colyseusDuel, table: colyseusTable },
  { name: "socketio", ...onNode("peers/socketio.mjs"), duel: socketioDuel, table: socketioTable },
  { name: "boardgameio", ...onNode("peers/boardgameio.mjs"), duel: boardgameioDuel, maxRate: 500 },
];
