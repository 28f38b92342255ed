import { useState } from "preact/hooks";
import type { Card, Move, Side } from "../../generated/resistance";
import { Button, Glyph, useIsWithinDoubleTap } from "../kit";
import { CARD_GLYPHS, GLYPHS } from "./glyphs";
import type { TableProps } from "./Table";
import { t } from "./text";

const CARDS: Card[] = ["success", "fail"];

interface ActionsProps extends TableProps {
  side: Side;
  onSubmit(move: Move): void;
}

/** The buttons of one turn. They look and respond the same for every role. */
export function Actions({ match, seat, picker, side, onSubmit }: ActionsProps) {
  const { phase } = match.view;
  // The order is random, so that the position of a tap does not disclose the card.
  const [cards] = useState(() => (Math.random() < 0.5 ? CARDS : CARDS.toReversed()));
  // A double tap in one turn must make no move in the next.
  const isInputDelayed = useIsWithinDoubleTap();
  // The server refuses a rebel's fail, and the refusal would disclose their side to a neighbour.
  const playCard = (card: Card) => onSubmit({ type: "mission", card: side === "spy" ? card : "success" });
  if (picker) {
    const { picked, size } = picker;
    const [target = 0] = picked;
    const isAccusing = phase === "accuse";
    const submitLabel = isAccusing ? t("accuse.send", { name: seat(target).name }) : t("propose.send");
    return (
      <div class="res-actions">
        <Button
          kind="primary"
          disabled={picked.length < size}
          onClick={() =>
            onSubmit(isAccusing ? { type: "accuse", seat: target } : { type: "propose", team: picked })
          }
        >
          {picked.length < size ? t("pick", { count: size - picked.length }) : submitLabel}
        </Button>
      </div>
    );
  }
  return (
    <div class="res-actions" data-input-delayed={isInputDelayed}>
      {phase === "vote"
        ? (["approve", "reject"] as const).map((ballot) => (
            <Button
              key={ballot}
              data-choice={ballot}
              onClick={() => onSubmit({ type: "vote", approve: ballot === "approve" })}
            >
              <Glyph path={GLYPHS[ballot]} />
              {t(ballot)}
            </Button>
          ))
        : cards.map((card) => (
            <Button key={card} data-choice="card" onClick={() => playCard(card)}>
              <Glyph path={CARD_GLYPHS[card]} />
              {t(card)}
            </Button>
          ))}
    </div>
  );
}
