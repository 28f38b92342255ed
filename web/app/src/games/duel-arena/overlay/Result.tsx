import "./result.css";
import { useState } from "preact/hooks";
import type { Result, UnseenResult } from "../../../generated/duel-arena";
import { Button, Dialog, Glyph, play, RatingChange, sounds, useChange } from "../../kit";
import { GLYPHS } from "../glyphs";
import { t } from "../text";
import { Lots } from "../ui/Lots";
import { useWorld } from "../world";
import { ChallengeCard } from "./ChallengeCard";

const CONFETTI = 14;

/** Whether a duel ended with no winner and no draw. */
export function isCancelled({ winner, reason }: Result): boolean {
  return winner == null && reason !== "death" && reason !== "timeout";
}

/** Shows the viewer's unseen result until they dismiss it, and `lastDuel` again while `isReopened`. */
export function Results({ isReopened }: { isReopened: boolean }) {
  const { view, you, move, open } = useWorld();
  const { unseenResult, lastDuel, duel } = view;
  const [dismissedDuel, setDismissedDuel] = useState<string>();
  const unseen = unseenResult?.duel === dismissedDuel ? undefined : unseenResult;
  const dismissResult = () => {
    open(null);
    if (!unseen) return;
    setDismissedDuel(unseen.duel);
    void move({ type: "dismissResult", duel: unseen.duel });
  };
  useChange(unseen?.duel, () => unseen && play(unseen.won ? sounds.win : sounds.end));
  useChange(duel?.id, () => duel && dismissResult());

  const reopened = isReopened &&
    lastDuel && { ...lastDuel, won: lastDuel.winner == null ? null : lastDuel.winner === you };
  const result = unseen ?? reopened;
  if (!result || duel) return null;
  const opponent = lastDuel?.duel === result.duel ? lastDuel.opponent : undefined;
  return <ResultDialog key={result.duel} result={result} opponent={opponent} onClose={dismissResult} />;
}

interface ResultDialogProps {
  result: UnseenResult;
  /** Undefined if the viewer has left the world since the duel. */
  opponent: number | undefined;
  onClose(): void;
}

function ResultDialog({ result, opponent, onClose }: ResultDialogProps) {
  const { invitation, name, challenge } = useWorld();
  const outcome = result.won == null ? "drawn" : result.won ? "won" : "lost";
  const explanation =
    opponent === undefined
      ? (t.find(`earlier.${outcome}.${result.reason}`) ?? t(`earlier.${outcome}`))
      : t.find(`${outcome}.${result.reason}`, { name: name(opponent) });
  return (
    <Dialog title={t(`result.${outcome}`)} onClose={onClose}>
      <div class="world-result" data-fate={outcome}>
        {result.won && Array.from({ length: CONFETTI }, (_, nth) => <i style={{ "--nth": nth }} />)}
        <Glyph path={GLYPHS[outcome]} />
        <p>{explanation}</p>
      </div>
      {opponent !== undefined && <RatingChange />}
      {result.stakes.length > 0 ? (
        <Lots
          title={t(result.won ? "result.gained" : "result.forfeited")}
          tone={result.won ? "gain" : "loss"}
          lots={result.stakes}
          total={result.value}
        />
      ) : (
        <p class="muted">{t("result.even")}</p>
      )}
      {result.banked && <p>{t("result.banked")}</p>}
      <ChallengeCard />
      <div class="row fill">
        {opponent !== undefined && !invitation && (
          <Button
            icon="again"
            onClick={() => {
              onClose();
              challenge(opponent);
            }}
          >
            {t("result.rematch")}
          </Button>
        )}
        <Button kind="primary" onClick={onClose}>
          {t("result.close")}
        </Button>
      </div>
    </Dialog>
  );
}
