import type { Move, Options, View } from "../../generated/number-guess";
import type { Game } from "../kit";
import { howTo, OptionsEditor } from "./lobby";
import { Screen } from "./Screen";
import { t } from "./text";

const moment = ({ phase, players }: View) => `${phase} ${players.map(({ count }) => count)}`;

export const game: Game<View, Move, Options> = {
  text: t,
  Screen,
  OptionsEditor,
  howTo,
  replay: {
    stepMs: 1_300,
    stops: (frames) =>
      frames.filter((frame, i) => {
        const before = frames[i - 1];
        return frame.view.phase !== "choosing" && (!before || moment(frame.view) !== moment(before.view));
      }),
  },
};
