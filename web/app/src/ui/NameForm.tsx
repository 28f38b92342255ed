import { UmpireError } from "@umpire/client";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { guests, signIn } from "../site/guest";
import { explain, t } from "../text";
import type { Catalogue } from "../text/catalogue";
import { useAction } from "./use-action";

interface NameFormProps {
  /** Runs once the name is the current guest's, with the `value` of the button that was pressed. */
  onSubmit(choice: string): Promise<unknown>;
  /** Makes the typed name the current guest's. The default is `signIn`. */
  name?(typed: string): Promise<unknown>;
  /** The game's catalogue, for its own refusals. */
  text?: Catalogue;
  /** The field takes the focus if it is empty, for a page that asks nothing else. */
  eager?: boolean;
  /** One or more buttons of type `submit`. */
  children: ComponentChildren;
}

/** The way in: a name and one tap. A refusal shows under the field, which keeps what was typed. */
export function NameForm({ onSubmit, name: take = signIn, text, eager, children }: NameFormProps) {
  const [name, setName] = useState(guests.value[0]?.name ?? "");
  const { busy, error, run } = useAction();
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (eager && !field.current?.value) field.current?.focus({ preventScroll: true });
  }, [eager]);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const choice = event.submitter?.getAttribute("value") ?? "";
    void run(async () => {
      await take(name).catch((refusal: UmpireError) => {
        throw refusal.code === "BAD_REQUEST" ? new UmpireError("BAD_NAME") : refusal;
      });
      await onSubmit(choice);
    });
  };
  return (
    <form class="stack" aria-busy={busy} onSubmit={submit}>
      <div>
        <label class="label" for={id}>
          {t("name.label")}
        </label>
        <input
          ref={field}
          id={id}
          class="field"
          value={name}
          autocomplete="nickname"
          enterkeyhint="go"
          spellcheck={false}
          aria-describedby={`${id}-problem`}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <p id={`${id}-problem`} class="problem" role="alert">
          {error ? explain(error, text) : null}
        </p>
      </div>
      <div class="row fill large">{children}</div>
    </form>
  );
}
