import type { Guest, Welcome } from "@umpire/client";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LocalOnly, Qr } from "../room/Invite";
import { adopt, guests, isUnknownToken, retire } from "../site/guest";
import { paths, shareUrl } from "../site/route";
import { server } from "../site/server";
import { useStore } from "../site/store";
import { explain, t as shell } from "../text";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { requestConfirmation } from "../ui/ConfirmDialog";
import { NameForm } from "../ui/NameForm";
import { toast } from "../ui/Toasts";
import { useAction } from "../ui/use-action";
import { Folio, NothingYet } from "./Folio";
import { RecoveryLink } from "./RecoveryLink";
import { t } from "./text";

/** Unlike `asGuest`, it never goes on as a new guest, whose erasure or move would pass for this one's. */
async function only<T>(guest: Welcome, action: (guest: Welcome) => Promise<T>): Promise<T> {
  try {
    return await action(guest);
  } catch (error) {
    if (isUnknownToken(error)) retire(guest);
    throw error;
  }
}

/** Changes a guest on the server, and then in this browser. */
const change = async (guest: Welcome, how: (guest: Welcome) => Promise<Guest>) =>
  adopt({ ...guest, ...(await only(guest, how)) });

const rename = (guest: Welcome, name: string) =>
  change(guest, ({ id, token }) => server.rename(id, token, name));

export function GuestPage() {
  const all = useStore(guests);
  const [guest] = all;
  return (
    <Folio tab="guest">
      {all.length > 1 && guest && <WhichGuest all={all} current={guest} />}
      {guest ? (
        <>
          <Part title={shell("name.change")} note={t("guest.renameNote")}>
            <NameForm
              key={guest.name}
              name={(name) => rename(guest, name)}
              onSubmit={async () => toast(t("guest.renamed"))}
            >
              <Button kind="primary" type="submit">
                {shell("name.save")}
              </Button>
            </NameForm>
          </Part>
          <Handover key={guest.id} guest={guest} />
          <Part title={shell("recovery.title")} note={shell("recovery.note")}>
            <RecoveryLink key={guest.id} guest={guest} />
          </Part>
          <Erasure key={`erase ${guest.id}`} guest={guest} />
        </>
      ) : (
        <NothingYet text={t("guest.none")} />
      )}
    </Folio>
  );
}

function WhichGuest({ all, current }: { all: Welcome[]; current: Welcome }) {
  const byId = new Map(all.map((guest) => [guest.id, guest]));
  return (
    <Choice
      label={t("guest.which")}
      value={current.id}
      options={[...byId.keys()].sort()}
      describe={(id) => <bdi>{byId.get(id)?.name}</bdi>}
      onChange={(id) => adopt(byId.get(id) ?? current)}
    />
  );
}

interface PartProps {
  title: string;
  note: string;
  error?: unknown;
  children: ComponentChildren;
}

function Part({ title, note, error, children }: PartProps) {
  return (
    <section class="panel stack" aria-label={title}>
      <div>
        <h2>{title}</h2>
        <p class="muted">{note}</p>
        <p class="problem" role="alert">
          {error ? explain(error) : null}
        </p>
      </div>
      {children}
    </section>
  );
}

function Handover({ guest }: { guest: Welcome }) {
  const [link, setLink] = useState<{ url: string; expiresInMs: number }>();
  const { error, run } = useAction();
  useEffect(() => {
    const timer = link && setTimeout(() => setLink(undefined), link.expiresInMs);
    return () => clearTimeout(timer);
  }, [link]);
  const offer = async () => {
    const { secret, expiresInMs } = await only(guest, ({ id, token }) => server.handOver(id, token));
    setLink({ url: shareUrl(paths.move(secret)), expiresInMs });
  };
  return (
    <Part title={t("guest.move")} note={t("guest.moveNote")} error={error}>
      {link && (
        <div class="handover stack">
          <Qr url={link.url} label={t("guest.qr")} />
          <input
            class="field"
            readOnly
            value={link.url}
            aria-label={t("guest.link")}
            onFocus={(event) => event.currentTarget.select()}
          />
          <p>{t("guest.linkNote", { count: Math.round(link.expiresInMs / 60_000) })}</p>
          <LocalOnly />
        </div>
      )}
      <Button icon={link ? "again" : "share"} onClick={() => run(offer)}>
        {t(link ? "guest.newLink" : "guest.makeLink")}
      </Button>
    </Part>
  );
}

function Erasure({ guest }: { guest: Welcome }) {
  const { error, run } = useAction();
  const eraseGuest = async () => {
    const confirmation = {
      title: t("guest.erase"),
      text: t("guest.eraseNote"),
      confirmLabel: t("guest.eraseSure"),
    };
    if (!(await requestConfirmation(confirmation))) return;
    await change(guest, ({ id, token }) => server.erase(id, token));
    toast(t("guest.erased"));
  };
  return (
    <Part title={t("guest.erase")} note={t("guest.eraseNote")} error={error}>
      <Button onClick={() => run(eraseGuest)}>{t("guest.erase")}</Button>
    </Part>
  );
}
