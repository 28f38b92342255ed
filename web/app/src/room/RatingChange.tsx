import "./rating.css";
import { server } from "../site/server";
import { useLoad } from "../site/use-load";
import { t } from "../text";
import { useSession } from "./session";

/** What the match that has just ended, or the viewer's latest duel in a public world, did to their rating. */
export function RatingChange() {
  const { room, info, you, seat, token } = useSession();
  const { rated, matchId } = room;
  const player = you === null ? null : seat(you).player;
  const { value: past } = useLoad(async () => {
    if (!player || !token || !matchId) return undefined;
    if (rated) return server.pastMatch(player, token, matchId);
    if (room.id !== info.publicRoom) return undefined;
    return (await server.pastMatches(player, token)).matches.find(({ id }) => id.startsWith(matchId));
  }, [player, matchId]);
  if (!past || past.seats.some(({ bot }) => bot)) return null;
  return (
    <p class="rating-change" role="status">
      {past.change == null ? (
        <span class="muted">{t("rating.none")}</span>
      ) : (
        <>
          <span class="label">{t("rating.label")}</span> <b>{past.rating}</b> <Gain points={past.change} />
        </>
      )}
    </p>
  );
}

export function Gain({ points }: { points: number }) {
  return (
    <span class="gain" data-sign={Math.sign(points)}>
      {["−", "±", "+"][Math.sign(points) + 1]}
      {Math.abs(points)}
    </span>
  );
}
