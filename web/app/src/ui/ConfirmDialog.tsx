import "./dialog.css";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useChange } from "../site/hooks";
import { useRoute } from "../site/route";
import { Store, useStore } from "../site/store";
import { t } from "../text";
import { Button } from "./Button";
import { DOUBLE_TAP_MS } from "./double-tap";

export interface Confirmation {
  title: string;
  /** The consequence of confirming. */
  text: string;
  confirmLabel: string;
}

interface PendingConfirmation extends Confirmation {
  id: number;
  resolve(isConfirmed: boolean): void;
}

const pendingConfirmation = new Store<PendingConfirmation | null>(null);
let nextId = 0;

/** Opens the confirmation dialog, and resolves to whether the player confirmed. */
export function requestConfirmation(confirmation: Confirmation): Promise<boolean> {
  cancelConfirmation();
  return new Promise((resolve) => pendingConfirmation.set({ ...confirmation, id: nextId++, resolve }));
}

function cancelConfirmation(): void {
  pendingConfirmation.value?.resolve(false);
  pendingConfirmation.set(null);
}

/** Renders the dialog of `requestConfirmation`. Navigation cancels it. */
export function ConfirmDialogHost() {
  const confirmation = useStore(pendingConfirmation);
  return confirmation && <ConfirmDialog key={confirmation.id} {...confirmation} />;
}

/**
 * Ignores taps for `DOUBLE_TAP_MS` after it opens, and stays modal for as long after a tap answers it,
 * so the second tap of a double tap reaches neither its buttons nor the page. Keys act immediately.
 */
function ConfirmDialog({ title, text, confirmLabel, resolve }: PendingConfirmation) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const [phase, setPhase] = useState<"opening" | "open" | "closing">("opening");
  useChange(useRoute(), () => phase !== "closing" && cancelConfirmation());
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useEffect(() => {
    if (phase === "open") return undefined;
    const advancePhase = () => (phase === "opening" ? setPhase("open") : dialog.current?.close());
    const timer = setTimeout(advancePhase, DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [phase]);
  const createButtonProps = (isConfirmed: boolean) => ({
    "aria-disabled": phase !== "open",
    onClick(event: MouseEvent) {
      const isKeyboard = event.detail === 0;
      if (!isKeyboard && phase !== "open") return;
      resolve(isConfirmed);
      if (isKeyboard) dialog.current?.close();
      else setPhase("closing");
    },
  });
  return (
    <dialog
      ref={dialog}
      class="dialog confirm-dialog panel stack"
      role="alertdialog"
      data-phase={phase}
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-text`}
      onClose={cancelConfirmation}
    >
      <h2 id={`${id}-title`}>{title}</h2>
      <p id={`${id}-text`}>{text}</p>
      <div class="row fill">
        <Button {...createButtonProps(false)}>{t("site.cancel")}</Button>
        <Button kind="danger" {...createButtonProps(true)}>
          {confirmLabel}
        </Button>
      </div>
    </dialog>
  );
}
