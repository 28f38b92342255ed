import type { Move, Options, View } from "../../generated/link-fight";
import type { Game } from "../kit";
import { howTo } from "./how-to";
import { Create, Join } from "./Planner";
import { BLOW_MS } from "./playback";
import { Screen } from "./Screen";
import { t } from "./text";

export const game: Game<View, Move, Options> = {
  text: t,
  Screen,
  Create,
  Join,
  howTo,
  correspondence: true,
  replay: {
    stepMs: BLOW_MS,
    // The whole bout is in the last frame, so it is cut into a stop before each blow and after it.
    stops: (frames) =>
      frames.slice(-1).flatMap((end) => {
        const { blows } = end.view;
        const after = (count: number) => ({
          ...end,
          outcome: null,
          view: { ...end.view, blows: blows.slice(0, count) },
        });
        return [after(0), ...blows.map((_, i) => after(i + 1)), end];
      }),
  },
};
