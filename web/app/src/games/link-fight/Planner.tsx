import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Move, Options, Plan, View } from "../../generated/link-fight";
import { Button, type CreateProps, HowTo, type JoinProps, NameForm, saved, useStore } from "../kit";
import { Banner } from "./Banner";
import { Grid, HEIGHTS, ROUNDS } from "./Grid";
import { howTo } from "./how-to";
import { t } from "./text";

/** The plan that the player has edited and not yet sent, which must survive a reload. */
const draft = saved<Plan | null>("link-fight-draft", null);

export function Create({ bot, create }: CreateProps<Move, Options>) {
  return (
    <Planner
      seat={0}
      title={t("create.title")}
      lead={t("create.lead")}
      action={t(bot ? "create.bot" : "create.submit")}
      onSubmit={(move) => create({ move })}
    />
  );
}

export function Join({ room, join }: JoinProps<View, Move, Options>) {
  return (
    <Planner
      seat={1}
      title={t("join.title", { name: room.seats[0]?.name ?? "" })}
      lead={t("join.lead")}
      action={t("join.submit")}
      onSubmit={join}
    />
  );
}

function randomPlan(): Plan {
  const heights = () => ROUNDS.map(() => HEIGHTS[Math.floor(Math.random() * HEIGHTS.length)] ?? "mid");
  return { type: "plan", attacks: heights(), blocks: heights() };
}

interface PlannerProps {
  seat: number;
  title: string;
  lead: string;
  action: string;
  onSubmit(plan: Plan): Promise<void>;
  /** Further buttons. */
  children?: ComponentChildren;
}

/** It starts from a random plan, so a plan is never half made and an untouched one can't be foreseen. */
export function Planner({ seat, title, lead, action, onSubmit, children }: PlannerProps) {
  const [initialPlan] = useState(() => draft.value ?? randomPlan());
  const plan = useStore(draft) ?? initialPlan;
  const setPlan = (edited: Plan) => draft.set(edited);
  const submitPlan = async () => {
    await onSubmit(plan);
    draft.set(null);
  };
  return (
    <div class="fight-page">
      <Banner title={title} lead={lead} />
      <div class="fight-plan panel stack">
        <Grid seat={seat} plan={plan} onChange={setPlan} />
      </div>
      <div class="panel">
        <NameForm text={t} onSubmit={submitPlan}>
          <Button kind="primary" type="submit">
            {action}
          </Button>
          <Button icon="again" onClick={() => setPlan(randomPlan())}>
            {t("shuffle")}
          </Button>
          {children}
        </NameForm>
      </div>
      <HowTo game={{ howTo }} />
    </div>
  );
}
