import { UmpireError } from "@umpire/client";
import { useState } from "preact/hooks";
import { go, paths } from "../site/route";
import { server } from "../site/server";
import { explain, t } from "../text";
import { Button } from "../ui/Button";
import { useAction } from "../ui/use-action";

/** A code as people type it, or the id out of a whole link that was pasted instead. */
function roomIn(typed: string): string {
  const linked = /\/r\/([^/?#\s]+)/.exec(typed)?.[1];
  return (
    linked ??
    typed
      .normalize("NFKC")
      .replace(/[^\p{L}\p{N}]/gu, "")
      .toUpperCase()
  );
}

/** A locked room tells no stranger its id. Its own page admits those who sit in it, and has the rest wait. */
async function lookUp(room: string): Promise<string> {
  try {
    return (await server.look(room)).room.id;
  } catch (error) {
    if (UmpireError.from(error).code === "FORBIDDEN") return room;
    throw error;
  }
}

function complaint(error: unknown): string {
  const { code } = UmpireError.from(error);
  if (code === "NO_CODE") return t("home.noCode");
  return code === "NOT_FOUND" ? t("home.noSuchCode") : explain(error);
}

export function JoinByCode() {
  const [typed, setTyped] = useState("");
  const { error, run } = useAction();
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const room = roomIn(typed);
    const getPath = event.submitter?.getAttribute("value") === "table" ? paths.table : paths.room;
    void run(async () => {
      if (!room) throw new UmpireError("NO_CODE");
      go(getPath(await lookUp(room)));
    });
  };
  return (
    <form class="join panel" onSubmit={submit}>
      <label class="label" for="code">
        {t("home.code")}
      </label>
      <div class="join-line large">
        <input
          id="code"
          class="field"
          value={typed}
          placeholder="•••••"
          autocomplete="off"
          autocapitalize="characters"
          enterkeyhint="go"
          spellcheck={false}
          aria-describedby="code-problem"
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button kind="primary" type="submit">
          {t("home.join")}
        </Button>
      </div>
      {typed.trim() && (
        <div class="join-table row fill">
          <Button icon="tv" type="submit" value="table">
            {t("home.table")}
          </Button>
        </div>
      )}
      <p id="code-problem" class="problem" role="alert">
        {error ? complaint(error) : null}
      </p>
    </form>
  );
}
