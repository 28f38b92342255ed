import type { ComponentChildren } from "preact";
import type { Bout, Me, MyDuel } from "../../../generated/duel-arena";
import { Button } from "../../kit";
import { arenaBeside, centre, contains } from "../places";
import { RestockButton } from "../sheets/Bank";
import { t } from "../text";
import { useWorld, type World } from "../world";

type Advice = [text: string, actions?: ComponentChildren] | undefined;

/** Says what there is to do here and now, and offers to do it. */
export function Guide() {
  const world = useWorld();
  const [text, actions] = advise(world) ?? [];
  return (
    <div class="world-guide" data-shown={!!text}>
      <p role="status">{text}</p>
      {actions}
    </div>
  );
}

function advise(world: World): Advice {
  const { me, duel } = world.view;
  if (world.bout?.state === "FINISHED") return [verdict(world.bout, world)];
  if (!me) return world.bout ? undefined : [t("guide.noFight")];
  return duel ? inFight(me, duel, world) : onFoot(me, world);
}

function verdict({ winner }: Bout, { name }: World): string {
  return winner == null ? t("guide.bothFell") : t("guide.winner", { name: name(winner) });
}

function inFight({ offence, condition }: Me, duel: MyDuel, { bout }: World): Advice {
  if (duel.state !== "FIGHTING") return undefined;
  if (offence.barred) return [t(offence.barred === "NO_AMMO" ? "error.NO_AMMO" : "guide.barred")];
  if (!condition.attacking) return [t("guide.attack")];
  const rival = bout?.fighters.find(({ seat }) => seat === duel.opponent);
  const warded = rival?.protection === `protect-${offence.style}`;
  return warded && leavesChoice(duel)
    ? [t("guide.warded", { style: t(`style.${offence.style}`) })]
    : undefined;
}

/** Whether advice to change weapons could be followed. */
function leavesChoice({ rules, bannedSlots }: MyDuel): boolean {
  const styles = (["noMelee", "noRanged", "noMagic"] as const).filter((ban) => !rules.includes(ban));
  return styles.length > 1 && !rules.includes("funWeapons") && !bannedSlots.includes("weapon");
}

function onFoot(
  me: Me,
  { view, layout, bout, you, seat, name, move, walk, open, canChallenge, challenge }: World,
): Advice {
  const sent = view.challenge;
  if (sent?.status === "pending") {
    const withdraw = <Button onClick={() => move({ type: "cancel" })}>{t("challenge.withdraw")}</Button>;
    return sent.from === you ? [t("challenge.sent", { name: name(sent.to) }), withdraw] : undefined;
  }
  if (me.destination) return undefined;
  if (me.atBank) {
    return [
      t("guide.hospital"),
      <>
        <RestockButton />
        <Button kind="primary" onClick={() => open({ type: "bank" })}>
          {t("bank.open")}
        </Button>
      </>,
    ];
  }
  const back = <Button onClick={() => walk(centre(layout.lobby))}>{t("guide.back")}</Button>;
  if (bout) return [t("guide.wall")];
  if (arenaBeside(me, layout) >= 0) return [t("guide.empty"), back];
  if (!contains(layout.lobby, me)) return [t("guide.outside"), back];
  const partner = view.players.find((player) => seat(player.seat).bot && canChallenge(player));
  return [
    t("guide.lobby"),
    partner && (
      <Button kind="primary" onClick={() => challenge(partner.seat)}>
        {t("guide.spar")}
      </Button>
    ),
  ];
}
