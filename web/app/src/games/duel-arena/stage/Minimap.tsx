import type { Area } from "../../../generated/duel-arena";
import { GOLD, INK, PAPER } from "../art/drawing";
import { useWorld } from "../world";

const box = ({ x, z, width, depth }: Area) => ({ x, y: z, width, height: depth });

/** The whole world, with those in sight. The list of places says the same in words. */
export function Minimap() {
  const { view, layout } = useWorld();
  const { x, z, width, depth } = layout.bounds;
  return (
    <svg class="world-map" viewBox={`${x} ${z} ${width} ${depth}`} aria-hidden="true">
      <g stroke={INK} stroke-width="1.2">
        <rect {...box(layout.lobby)} fill="#f6e6c4" />
        <rect {...box(layout.hospital)} fill="#7fd6b8" />
        {layout.arenas.map(({ floor }, i) => (
          <rect {...box(floor)} fill={view.fights.some(({ arena }) => arena === i) ? "#dc2f35" : "#e08a66"} />
        ))}
        {view.players.map((player) => (
          <circle key={player.seat} cx={player.x} cy={player.z} r="2.2" fill={PAPER} />
        ))}
        {view.me && <circle cx={view.me.x} cy={view.me.z} r="4.5" fill={GOLD} stroke-width="2" />}
      </g>
    </svg>
  );
}
