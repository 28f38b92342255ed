import "./lobby.css";
import type { Options, Role } from "../../generated/resistance";
import { Choice, Glyph, type OptionsProps, Switch } from "../kit";
import { CARD_GLYPHS, GLYPHS, ROLE_GLYPHS } from "./glyphs";
import { t } from "./text";

const OPTIONAL = ["commander", "bodyguard", "false-commander", "deep-cover", "blind-spy"] as const;
const RANDOM = -1;

/** The role without which an optional role has no effect. */
const REQUIRED_ROLES: Partial<Record<Role, "commander" | "bodyguard">> = {
  bodyguard: "commander",
  "deep-cover": "commander",
  "false-commander": "bodyguard",
};

const STEPS = [
  ["roles", ROLE_GLYPHS.spy],
  ["vote", GLYPHS.approve],
  ["mission", CARD_GLYPHS.fail],
] as const;

export const howTo = () =>
  STEPS.map(([step, glyph]) => ({ Picture: () => <Glyph path={glyph} />, text: t(`how.${step}`) }));

export function OptionsEditor({ options, seats, onChange }: OptionsProps<Options>) {
  const { roles } = options;
  const setRole = (role: Role, on: boolean) =>
    onChange({ ...options, roles: on ? [...roles, role] : roles.filter((other) => other !== role) });
  const leader = options.firstLeader ?? RANDOM;
  const nameOf = (at: number) =>
    at === RANDOM ? t("options.random") : (seats.find(({ seat }) => seat === at)?.name ?? t("options.empty"));
  return (
    <>
      <fieldset class="res-roles">
        <legend class="label">{t("options.roles")}</legend>
        {OPTIONAL.map((role) => (
          <div key={role}>
            <Switch
              on={roles.includes(role)}
              onChange={(on) => setRole(role, on)}
              label={
                <>
                  <Glyph path={ROLE_GLYPHS[role]} />
                  {t(role)}
                  <small class="muted">{t(`${role}.about`)}</small>
                </>
              }
            />
            <RoleWarning role={role} roles={roles} />
          </div>
        ))}
      </fieldset>
      <Choice
        label={t("options.leader")}
        value={leader}
        options={[...new Set([RANDOM, ...seats.map(({ seat }) => seat), leader])]}
        describe={(at) => <bdi>{nameOf(at)}</bdi>}
        onChange={(at) => onChange({ ...options, firstLeader: at === RANDOM ? null : at })}
      />
      <p class="res-credit muted">{t("credit")}</p>
    </>
  );
}

function RoleWarning({ role, roles }: { role: Role; roles: Role[] }) {
  const requiredRole = REQUIRED_ROLES[role];
  const isIneffective = requiredRole && roles.includes(role) && !roles.includes(requiredRole);
  return (
    <p class="problem" role="status">
      {isIneffective && t(`options.needs.${requiredRole}`)}
    </p>
  );
}
