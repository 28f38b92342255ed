import { useState } from "preact/hooks";
import { soundOn, THEMES, theme } from "../site/settings";
import { useStore } from "../site/store";
import { t } from "../text";
import { LANGUAGES, type Language, language } from "../text/language";
import { Button } from "./Button";
import { Choice, Switch } from "./Choice";
import { Dialog } from "./Dialog";

export function Settings() {
  const [open, setOpen] = useState(false);
  const look = useStore(theme);
  const sound = useStore(soundOn);
  return (
    <>
      <Button kind="quiet" icon="settings" label={t("settings.title")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("settings.title")} onClose={() => setOpen(false)}>
          <Choice
            label={t("settings.language")}
            value={language.value}
            options={Object.keys(LANGUAGES) as Language[]}
            describe={(code) => <span lang={code}>{LANGUAGES[code]}</span>}
            onChange={(code) => language.set(code)}
          />
          <Choice
            label={t("settings.theme")}
            value={look}
            options={THEMES}
            describe={(name) => t(`settings.${name}`)}
            onChange={(name) => theme.set(name)}
          />
          <Switch label={t("settings.sound")} on={sound} onChange={(on) => soundOn.set(on)} />
        </Dialog>
      )}
    </>
  );
}
