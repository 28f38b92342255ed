import { Umpire } from "@umpire/client";
import { serverUrl } from "./hosting";

export const server = new Umpire(serverUrl);
