import type { Action, Snapshot } from "./generated/playground";
import type { Director } from "./use-snapshot";

function describe(action: Action): string {
  switch (action.type) {
    case "play":
      return `Player ${action.player}: ${JSON.stringify(action.move)}`;
    case "askBot":
      return `Player ${action.player}: as the ${action.level} bot`;
    case "join":
      return `A newcomer joins ${action.move == null ? "" : JSON.stringify(action.move)}`;
    case "leave":
      return `Player ${action.player} leaves`;
    case "connect":
      return `Player ${action.player} ${action.online ? "comes back" : "goes offline"}`;
    case "skip":
      return action.ms == null ? "The deadline comes" : `${action.ms / 1000} s pass`;
  }
}

export function History({ snapshot, director: { steps, send } }: { snapshot: Snapshot; director: Director }) {
  const now = snapshot.history.length - 1;
  const show = (index: number) => {
    const step = steps[index]?.id;
    return { disabled: !step, onClick: () => step && send({ type: "show", step }) };
  };
  return (
    <section class="panel stack" aria-label="History">
      <div class="row fill">
        <button type="button" class="button" {...show(now - 1)}>
          Back
        </button>
        <button type="button" class="button" {...show(now + 1)}>
          Forward
        </button>
      </div>
      <ol class="history">
        {steps.map(({ id, action, refusal }, index) => (
          <li key={id}>
            <button type="button" aria-current={index === now} {...show(index)}>
              {action ? describe(action) : "The start"}
              {refusal && <b> is now refused: {refusal}</b>}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
