import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../text";
import { toast } from "../ui/Toasts";
import { useSession } from "./session";

export interface OptionsDraft {
  /** The room's options, or the latest change to them while it is unanswered. */
  options: unknown;
  changeOptions(options: unknown): void;
  /** For the element around the game's editor. */
  editorProps: {
    ref: RefObject<HTMLFieldSetElement | null>;
    onInput(event: Event): void;
    onSubmitCapture(): void;
    onFocusOut(event: FocusEvent): void;
  };
  /** Sends what is typed but not submitted, and resolves to whether the room has accepted the last change. */
  flushOptions(): Promise<boolean>;
}

/** Makes each change of options build on the previous one, whether or not the server has answered it. */
export function useOptionsDraft(): OptionsDraft {
  const { room, send } = useSession();
  const [draft, setDraft] = useState<{ options: unknown }>();
  const editor = useRef<HTMLFieldSetElement>(null);
  const editedForm = useRef<HTMLFormElement | null>(null);
  const lastChange = useRef<Promise<boolean> | undefined>(undefined);

  const changeOptions = (options: unknown) => {
    const change = { options };
    setDraft(change);
    lastChange.current = send({ type: "configure", options }).finally(() =>
      setDraft((latest) => (latest === change ? undefined : latest)),
    );
  };
  const submitEditedForm = () => {
    if (editedForm.current?.isConnected) editedForm.current.requestSubmit();
  };
  const flushOptions = async () => {
    // On iOS, tapping a button leaves the focus in the field, so no change event has fired.
    editor.current?.querySelector<HTMLElement>("input:focus")?.blur();
    const invalidField = editor.current?.querySelector<HTMLInputElement>("input:invalid");
    if (invalidField) return invalidField.reportValidity();
    submitEditedForm();
    const isAccepted = (await lastChange.current) ?? true;
    lastChange.current = undefined;
    if (!isAccepted) toast(t("lobby.optionsRefused"), "problem");
    return isAccepted;
  };
  return {
    options: draft ? draft.options : room.options,
    changeOptions,
    flushOptions,
    editorProps: {
      ref: editor,
      onInput({ target }) {
        if (target instanceof HTMLInputElement) editedForm.current = target.form;
      },
      onSubmitCapture() {
        editedForm.current = null;
      },
      onFocusOut({ relatedTarget }) {
        if (!editedForm.current?.contains(relatedTarget as Node | null)) submitEditedForm();
      },
    },
  };
}
