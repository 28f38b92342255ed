import type { Move, Options, View } from "../../generated/duel-arena";
import type { Game } from "../kit";
import { howTo } from "./how-to";
import { isAtStake } from "./is-at-stake";
import { Screen } from "./Screen";
import { t } from "./text";

export const game: Game<View, Move, Options> = {
  text: t,
  howTo,
  Screen,
  kickInPlay: true,
  showsChat: true,
  isAtStake,
};
