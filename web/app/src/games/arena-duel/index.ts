import type { Move, Options, View } from "../../generated/arena-duel";
import type { Game } from "../kit";
import { CLASH_MS, roundsResolved } from "./clash";
import { howTo, OptionsEditor } from "./lobby";
import { Screen } from "./Screen";
import { t } from "./text";

export const game: Game<View, Move, Options> = {
  text: t,
  Screen,
  OptionsEditor,
  howTo,
  replay: {
    stepMs: CLASH_MS,
    stops: (frames) =>
      frames.filter((frame, i) => {
        const before = frames[i - 1];
        return !before || frame.outcome || roundsResolved(frame) !== roundsResolved(before);
      }),
  },
};
