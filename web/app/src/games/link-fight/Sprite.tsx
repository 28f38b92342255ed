import sheet from "./fighters.svg";

/**
 * The columns of the sprite sheet, which has a row for each seat. Cells are square, and a fighter
 * faces right. Any picture on that grid can replace it.
 */
export const POSES = [
  "ready",
  "attack-high",
  "attack-mid",
  "attack-low",
  "block-high",
  "block-mid",
  "block-low",
  "hurt",
  "down",
  "cheer",
] as const;

export type Pose = (typeof POSES)[number];

export { sheet };

interface SpriteProps {
  seat: number;
  pose: Pose;
  /** Its place inside another SVG. */
  box?: { x: number; y: number; width: number; height: number };
}

/** One cell of the sheet. Seat 1 faces left. */
export function Sprite({ seat, pose, box }: SpriteProps) {
  return (
    <svg class="fight-sprite" viewBox="0 0 1 1" aria-hidden="true" {...box}>
      <image
        href={sheet}
        x={-POSES.indexOf(pose)}
        y={-seat}
        width={POSES.length}
        height={2}
        transform={seat === 1 ? "matrix(-1 0 0 1 1 0)" : undefined}
      />
    </svg>
  );
}
