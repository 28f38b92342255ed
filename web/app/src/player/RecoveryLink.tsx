import type { Welcome } from "@umpire/client";
import { useState } from "preact/hooks";
import { paths, shareUrl } from "../site/route";
import { t } from "../text";
import { Button } from "../ui/Button";

/** The link contains the token, so it stays hidden until the player asks for it. */
export function RecoveryLink({ guest }: { guest: Welcome }) {
  const [isShown, setShown] = useState(false);
  return (
    <>
      <Button icon="lock" aria-expanded={isShown} onClick={() => setShown(!isShown)}>
        {t(isShown ? "recovery.hide" : "recovery.show")}
      </Button>
      {isShown && (
        <div class="handover stack">
          <input
            class="field"
            readOnly
            value={shareUrl(paths.recover(guest.token))}
            aria-label={t("recovery.link")}
            onFocus={(event) => event.currentTarget.select()}
          />
          <p>{t("recovery.warning")}</p>
        </div>
      )}
    </>
  );
}
