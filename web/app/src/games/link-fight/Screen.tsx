import { useState } from "preact/hooks";
import type { Move, Options, View } from "../../generated/link-fight";
import {
  Button,
  EndCard,
  HowTo,
  Invite,
  LinkButton,
  paths,
  type ScreenProps,
  shellText,
  useChange,
  useKeys,
} from "../kit";
import { Banner } from "./Banner";
import { FightBack, useReturnRoomId } from "./FightBack";
import { Grid } from "./Grid";
import { howTo } from "./how-to";
import { type Playback, usePlayback } from "./playback";
import { Ring } from "./Ring";
import { Scorecard } from "./Scorecard";
import { t } from "./text";

export type FightProps = ScreenProps<View, Move, Options>;

export function Screen(props: FightProps) {
  const { match, mode, seat } = props;
  const { phase, blows } = match.view;
  if (mode === "replay") {
    return (
      <div class="fight">
        <Ring blows={blows} outcome={match.outcome} seat={seat} />
        <Scorecard blows={blows} seat={seat} />
      </div>
    );
  }
  if (phase === "waiting") return <Waiting {...props} />;
  if (blows.length > 0) return <Bout {...props} />;
  return (
    <div class="stack">
      <Banner title={t("withdrawn.title")} lead={t("withdrawn.lead")} />
      {mode === "live" && (
        <div class="row fill large">
          <NextFight {...props} />
        </div>
      )}
    </div>
  );
}

function Waiting({ match, seat }: FightProps) {
  const { mine } = match.view;
  if (!mine) {
    return (
      <>
        <Banner title={t("wait.watch", { name: seat(0).name })} lead={t("wait.sealed")} />
        <HowTo game={{ howTo }} />
      </>
    );
  }
  return (
    <div class="fight-page">
      <Banner title={t("wait.title")} lead={t("wait.lead")} />
      <div class="panel">
        <Invite />
      </div>
      <section class="fight-plan panel stack">
        <h2>{t("wait.plan")}</h2>
        <Grid seat={0} plan={mine} />
      </section>
    </div>
  );
}

/** Step 0 is before the first blow, and the last step is the verdict. The result waits for it. */
function Bout(props: FightProps) {
  const { match, mode, you, seat } = props;
  const playback = usePlayback(match.view.blows.length + 1);
  const blows = match.view.blows.slice(0, playback.step);
  const [seen, setSeen] = useState(false);
  useChange(playback.ended, () => setSeen(true));
  const [isPlanning, setPlanning] = useState(false);
  useChange(isPlanning, () => scrollTo(0, 0));
  const returnRoomId = useReturnRoomId();
  if (isPlanning) return <FightBack onCancel={() => setPlanning(false)} />;
  const renderNextAction = () => {
    if (returnRoomId && you !== null)
      return (
        <LinkButton kind="primary" href={paths.room(returnRoomId)}>
          {t(you === 0 ? "back.answer" : "back.open")}
        </LinkButton>
      );
    if (you !== 1) return <NextFight {...props} />;
    return (
      <Button kind="primary" onClick={() => setPlanning(true)}>
        {t("next.back")}
      </Button>
    );
  };
  return (
    <>
      <div class="fight-notice" role="status">
        {you === null && mode === "live" && <p>{t("claimed", { name: seat(1).name })}</p>}
        {you === 0 && returnRoomId && (
          <p>
            {t("back.received", { name: seat(1).name })}
            {!seen && renderNextAction()}
          </p>
        )}
      </div>
      <div class="fight">
        <Ring blows={blows} outcome={playback.ended ? match.outcome : null} seat={seat} />
        <Scorecard blows={blows} seat={seat}>
          {mode === "live" && <Controls {...playback} />}
        </Scorecard>
        {seen && <EndCard next={renderNextAction()} />}
      </div>
    </>
  );
}

function Controls({ step, playing, ended, seek, toggle }: Playback) {
  useKeys({ ArrowLeft: () => seek(step - 1), ArrowRight: () => seek(step + 1) });
  return (
    <fieldset class="fight-controls" aria-label={t("controls")}>
      <Button icon="back" label={shellText("replay.back")} onClick={() => seek(step - 1)} />
      <Button
        icon={ended ? "again" : playing ? "pause" : "play"}
        label={ended ? t("again") : shellText(playing ? "replay.pause" : "replay.play")}
        onClick={toggle}
      />
      <Button icon="forward" label={shellText("replay.forward")} onClick={() => seek(step + 1)} />
      {!ended && (
        <Button kind="quiet" onClick={() => seek(Number.POSITIVE_INFINITY)}>
          {t("skip")}
        </Button>
      )}
    </fieldset>
  );
}

function NextFight({ room, you, seat }: FightProps) {
  const again = you === 0 && seat(1).bot;
  return (
    <LinkButton kind="primary" href={again ? paths.bot(room.game) : paths.create(room.game)}>
      {t(again ? "next.bot" : "next.new")}
    </LinkButton>
  );
}
