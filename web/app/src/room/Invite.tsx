import "./invite.css";
import { useMemo, useRef } from "preact/hooks";
import { encode } from "uqr";
import { titleOf } from "../games/registry";
import { isStatic } from "../site/hosting";
import { isLoopback, paths, shareUrl } from "../site/route";
import { t } from "../text";
import { Button, LinkButton } from "../ui/Button";
import { toast } from "../ui/Toasts";
import { useSession } from "./session";

/** Every way to bring someone into this room: its code, a QR code, and its link to copy or share. */
export function Invite() {
  const { room, card, game } = useSession();
  const url = shareUrl(paths.room(room.id));
  const field = useRef<HTMLInputElement>(null);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(url);
      toast(t("share.copied"));
    } catch {
      // Plain HTTP has no clipboard, but most browsers still copy a selection.
      field.current?.select();
      toast(t(document.execCommand("copy") ? "share.copied" : "share.byHand"));
    }
  };
  // Sharing rejects when the player closes the sheet, which needs no answer.
  const share = () => navigator.share({ title: titleOf(card), url }).catch(() => undefined);
  return (
    <div class="invite">
      <div class="invite-code">
        <p class="label">{t("share.code")}</p>
        <RoomCode code={room.code} />
        <input
          ref={field}
          class="field"
          readOnly
          value={url}
          aria-label={t("share.link")}
          onFocus={() => field.current?.select()}
        />
      </div>
      <Qr url={url} />
      <LocalOnly />
      <div class="row fill">
        <Button icon="copy" onClick={copy}>
          {t("share.copy")}
        </Button>
        {"share" in navigator && (
          <Button icon="share" onClick={share}>
            {t("share.share")}
          </Button>
        )}
        {!game.correspondence && (
          <LinkButton icon="tv" href={paths.table(room.id)} newTab>
            {t("share.table")}
          </LinkButton>
        )}
      </div>
    </div>
  );
}

const LISTEN_TO_ALL = "--host 0.0.0.0";

/** Warns when the link and its QR code would lead nowhere on another device. */
export function LocalOnly() {
  if (isStatic || !isLoopback(shareUrl(paths.home))) return null;
  return (
    <p class="local-only">
      {t("share.local")} <code>{LISTEN_TO_ALL}</code>
    </p>
  );
}

export function RoomCode({ code }: { code: string }) {
  return (
    <p class="room-code" translate={false}>
      {Array.from(code, (letter, i) => (
        <span key={i}>{letter}</span>
      ))}
    </p>
  );
}

export function Qr({ url, label = t("share.qr") }: { url: string; label?: string }) {
  const { size, data } = useMemo(() => encode(url, { border: 3 }), [url]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}
