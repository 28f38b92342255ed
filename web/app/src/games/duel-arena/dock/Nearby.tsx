import type { Avatar, Me } from "../../../generated/duel-arena";
import { Button } from "../../kit";
import { GLYPHS } from "../glyphs";
import { centre, distance, gate } from "../places";
import { t } from "../text";
import { Act } from "../ui/Act";
import { PlayerName } from "../ui/PlayerName";
import { Portrait } from "../ui/pictures";
import { useWorld } from "../world";

const LISTED = 30;

/** Places, fights and people: all that a tap on the canvas reaches, as buttons. */
export function Nearby({ me }: { me?: Me }) {
  const { view, layout, bout, you, name, watch } = useWorld();
  const inArena = view.fights.flatMap(({ fighters }) => fighters.map(({ seat }) => seat));
  const eye = me ?? centre(layout.lobby);
  // The nearest, but in order of seat, so that rows seldom move from under a finger.
  const others = view.players
    .filter(({ seat }) => seat !== you && !inArena.includes(seat))
    .sort((a, b) => distance(eye, a) - distance(eye, b))
    .slice(0, LISTED)
    .sort((a, b) => a.seat - b.seat);
  const fights = view.duel ? [] : (view.scoreboard ?? []);
  return (
    <>
      {me && <Places me={me} />}
      <ul class="world-people" tabIndex={me ? undefined : 0}>
        {fights.map((pairing) => {
          const [one = "", other = ""] = pairing.seats.map(name);
          return (
            <li key={pairing.duel}>
              <span class="tag bright">{t("scoreboard.arena", { number: pairing.arena + 1 })}</span>
              <b>{t("versus", { one, other })}</b>
              <Button
                icon="eye"
                label={t("nearby.watch", { one, other })}
                aria-pressed={pairing.duel === bout?.duel}
                onClick={() => watch(pairing)}
              />
            </li>
          );
        })}
        {others.map((player) => (
          <Person key={player.seat} player={player} />
        ))}
        {others.length + fights.length === 0 && <li class="muted">{t("nearby.nobody")}</li>}
      </ul>
    </>
  );
}

function Places({ me }: { me: Me }) {
  const { view, layout, walk, move } = useWorld();
  const places = [
    { glyph: GLYPHS.bank, name: t("sign.bank"), tile: centre(layout.hospital) },
    { glyph: GLYPHS.walk, name: t("sign.lobby"), tile: centre(layout.lobby) },
    { glyph: GLYPHS.attack, name: t("sign.arenas"), tile: gate(layout) },
  ];
  return (
    <div class="world-acts">
      {places.map(({ glyph, name, tile }) => (
        <Act
          key={glyph}
          glyph={glyph}
          label={t("nearby.go", { place: name })}
          idle={!!view.duel}
          onClick={() => walk(tile)}
        >
          {name}
        </Act>
      ))}
      <Act glyph={GLYPHS.run} on={me.running} onClick={() => move({ type: "run", on: !me.running })}>
        {t("nearby.run")}
      </Act>
    </div>
  );
}

function Person({ player }: { player: Avatar }) {
  const { seat, busy } = player;
  const { view, name, canChallenge, challenge } = useWorld();
  return (
    <li>
      <Portrait seat={seat} />
      <PlayerName seat={seat} class="clip" />
      {busy && !(view.me && canChallenge(player)) ? (
        <span class="tag">{t(`busy.${busy}`)}</span>
      ) : (
        view.me && (
          <Button label={t("challenge.send", { name: name(seat) })} onClick={() => challenge(seat)}>
            {t("challenge.verb")}
          </Button>
        )
      )}
    </li>
  );
}
