import { type GameInfo, Umpire, UmpireError } from "@umpire/client";
import { useEffect, useState } from "preact/hooks";
import { loadSchemas, type Schemas } from "../../app/src/forms/schema";
import type { PlaygroundRequest, PlaygroundResponse } from "./generated/playground";
import { loadToken } from "./token";

const LOOK_EVERY_MS = 1000;

/** The games as the server has them, until a jar is rebuilt. */
export interface Build {
  id: string;
  games: GameInfo[];
  schemas: Schemas;
}

export async function ask(body: PlaygroundRequest): Promise<PlaygroundResponse> {
  const url = new URL("api/playground", document.baseURI);
  const headers = { Authorization: `Bearer ${loadToken()}` };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  const answer = await response.json();
  if (!response.ok) throw new UmpireError(answer.code, answer.detail);
  return answer;
}

export function useBuild(): { build: Build | undefined; isTokenRefused: boolean } {
  const [isTokenRefused, setTokenRefused] = useState(false);
  const [build, setBuild] = useState<Build>();
  useEffect(() => {
    const look = async () => {
      const { build: id } = await ask({ type: "build" });
      if (id === build?.id) return;
      const [games, schemas] = await Promise.all([new Umpire(document.baseURI).games(), loadSchemas()]);
      setBuild({ id, games, schemas });
    };
    // The server is away for a moment whenever it loads a jar, and the next look finds it.
    const lookQuietly = () =>
      look().then(
        () => setTokenRefused(false),
        (cause) => setTokenRefused(UmpireError.from(cause).code === "BAD_TOKEN"),
      );
    lookQuietly();
    const timer = setInterval(lookQuietly, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [build?.id]);
  return { build, isTokenRefused };
}
