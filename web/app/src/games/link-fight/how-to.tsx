import letter from "game-icon:envelope";

import { Glyph } from "../kit";
import { MARKS } from "./marks";
import { t } from "./text";

export const howTo = () => [
  { Picture: () => <Glyph path={MARKS.blocks} />, text: t("how.plan") },
  { Picture: () => <Glyph path={letter} />, text: t("how.send") },
  { Picture: () => <Glyph path={MARKS.attacks} />, text: t("how.fight") },
];
