import "./proof.css";
import { server } from "../site/server";
import { explain, t } from "../text";
import { toast } from "../ui/Toasts";
import { useSession } from "./session";

/** A browser may read an object URL some time after the click that downloads it. */
const OBJECT_URL_LIFETIME_MS = 60_000;

/** The finished match's transcript, and the hash that `umpire verify` checks it against. */
export function Proof() {
  const { room, token } = useSession();
  const { matchId, transcriptHash, game } = room;
  if (!matchId || !transcriptHash) return null;
  // A plain link cannot send the token.
  const saveTranscript = () =>
    server.transcript(matchId, token).then(
      (transcript) => saveFile(transcript, `${game}-${matchId}.json`),
      (error) => toast(explain(error), "problem"),
    );
  return (
    <details class="proof muted">
      <summary>{t("end.proof")}</summary>
      <p>{t("end.hash")}</p>
      <code>{transcriptHash}</code>
      <button type="button" onClick={saveTranscript}>
        {t("end.transcript")}
      </button>
    </details>
  );
}

function saveFile(content: Blob, fileName: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), OBJECT_URL_LIFETIME_MS);
}
