import "./role-card.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Identity } from "../../generated/resistance";
import { Button, Glyph, useChange } from "../kit";
import { GLYPHS, ROLE_GLYPHS } from "./glyphs";
import type { Props } from "./selectors";
import { Token } from "./Token";
import { t } from "./text";

/** A press shorter than this is a tap, which shows the role for a moment to those who can't hold. */
const MAX_TAP_DURATION_MS = 200;
const PREVIEW_DURATION_MS = 2_500;

/** The viewer's role, while they hold the button. A keyboard opens and closes it with a press each. */
export function RoleCard({ me, seat, onOpen }: Pick<Props, "seat"> & { me: Identity; onOpen(): void }) {
  const [state, setState] = useState<"unread" | "held" | "preview" | "pinned" | "closed">("unread");
  const pressedAt = useRef(0);
  const open = state !== "unread" && state !== "closed";
  useChange(open, onOpen);
  useEffect(() => {
    if (state !== "preview") return undefined;
    const timer = setTimeout(() => setState("closed"), PREVIEW_DURATION_MS);
    return () => clearTimeout(timer);
  }, [state]);
  const press = (event: PointerEvent & { currentTarget: Element }) => {
    event.currentTarget.setPointerCapture(event.pointerId);
    pressedAt.current = event.timeStamp;
    setState("held");
  };
  const release = (event: PointerEvent) =>
    setState(event.timeStamp - pressedAt.current < MAX_TAP_DURATION_MS ? "preview" : "closed");
  return (
    <div class="res-role" data-state={state}>
      <Button
        aria-expanded={open}
        onPointerDown={press}
        onPointerUp={release}
        onPointerCancel={() => setState("closed")}
        onContextMenu={(event) => event.preventDefault()}
        onClick={(event) => event.detail === 0 && setState(open ? "closed" : "pinned")}
        onBlur={() => open && setState("closed")}
      >
        <Glyph path={GLYPHS.secret} />
        {t("role.hold")}
      </Button>
      <div role="status">
        {open && (
          <section class="res-role-card" aria-label={t("role")}>
            <header>
              <Glyph path={ROLE_GLYPHS[me.role]} />
              <div>
                <p class="label">{t(`side.${me.side}`)}</p>
                <h3>{t(me.role)}</h3>
              </div>
            </header>
            <p>
              {t(`${me.role}.brief`)} {me.assassin && <b>{t("assassin.brief")}</b>}
            </p>
            <div class="res-sees">
              <p class="label">{t(getSeesKey(me))}</p>
              <ul>
                {me.sees.map((other) => (
                  <li key={other}>
                    <Token seat={seat(other)} />
                    <bdi>{seat(other).name}</bdi>
                  </li>
                ))}
              </ul>
            </div>
          </section>
        )}
      </div>
    </div>
  );
}

function getSeesKey({ role, sees }: Identity) {
  if (sees.length === 0) return "sees.nobody";
  return role === "bodyguard" ? "sees.commanders" : "sees.spies";
}
