import { Glyph } from "../kit";
import { GLYPHS } from "./glyphs";
import { t } from "./text";

/** A device with a mouse is taken to have a keyboard. */
const hasKeys = () => matchMedia("(hover: hover)").matches;

export const howTo = () =>
  (["walk", "stakes", "attack"] as const).map((step) => ({
    Picture: () => <Glyph path={GLYPHS[step]} />,
    text: step === "attack" && hasKeys() ? `${t("how.attack")} ${t("how.keys")}` : t(`how.${step}`),
  }));
