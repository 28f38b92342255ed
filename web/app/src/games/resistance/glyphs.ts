import star from "game-icon:allied-star";
import blindfold from "game-icon:blindfold";
import bodyguard from "game-icon:checked-shield";
import crosshair from "game-icon:crosshair";
import mask from "game-icon:domino-mask";
import twoFaces from "game-icon:duality-mask";
import fingerprint from "game-icon:finger-print";
import fist from "game-icon:fist";
import spy from "game-icon:spy";
import thumbDown from "game-icon:thumb-down";
import thumbUp from "game-icon:thumb-up";
import bomb from "game-icon:unlit-bomb";
import type { Card, Role } from "../../generated/resistance";

export const ROLE_GLYPHS: Record<Role, string> = {
  rebel: fist,
  commander: star,
  bodyguard,
  spy,
  "false-commander": twoFaces,
  "deep-cover": mask,
  "blind-spy": blindfold,
};

export const CARD_GLYPHS: Record<Card, string> = { success: fist, fail: bomb };

export const GLYPHS = { approve: thumbUp, reject: thumbDown, secret: fingerprint, target: crosshair };
