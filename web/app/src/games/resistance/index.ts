import type { Move, Options, View } from "../../generated/resistance";
import type { Game } from "../kit";
import { howTo, OptionsEditor } from "./lobby";
import { getCueDelayMs } from "./reveals";
import { Screen } from "./Screen";
import { t } from "./text";

export const game: Game<View, Move, Options> = {
  text: t,
  Screen,
  OptionsEditor,
  howTo,
  kickInPlay: true,
  getCueDelayMs,
  replay: {
    stepMs: 2_000,
    stops: (frames) => frames.filter((frame, i) => frame.turn !== frames[i - 1]?.turn),
  },
};
