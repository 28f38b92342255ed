import { useLayoutEffect, useRef } from "preact/hooks";
import { toast } from "../../kit";
import { restock } from "../sheets/Bank";
import { t } from "../text";
import { useWorld } from "../world";
import { Painter } from "./painter";
import { chooseTapAction } from "./tap-action";

/** With reduced motion the picture changes with each view, and otherwise only this often. */
const STILL_MS = 500;
const MOST_DENSITY = 2;

/** The world, seen from above. A tap walks, picks a player, or in a fight attacks. */
export function Stage() {
  const world = useWorld();
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(null);
  const drawnAt = useRef(-Infinity);

  useLayoutEffect(() => {
    const element = canvas.current;
    const brush = element?.getContext("2d", { alpha: false });
    if (!element || !brush) return undefined;
    const mine = new Painter(brush, world);
    painter.current = mine;
    const still = matchMedia("(prefers-reduced-motion: reduce)");
    const draw = () => {
      if (element.width * element.height === 0) return;
      drawnAt.current = performance.now();
      mine.draw(drawnAt.current, getComputedStyle(element).color, still.matches);
    };
    const resizes = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = element;
      const density = Math.min(devicePixelRatio, MOST_DENSITY);
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      mine.camera.viewport = { width, height, rem };
      [element.width, element.height] = [width * density, height * density];
      draw();
    });
    resizes.observe(element);
    let frame = requestAnimationFrame(function tick(now) {
      if (!still.matches || now - drawnAt.current > STILL_MS) draw();
      frame = requestAnimationFrame(tick);
    });
    return () => {
      resizes.disconnect();
      cancelAnimationFrame(frame);
    };
  }, []);

  useLayoutEffect(() => {
    painter.current?.follow(world, performance.now());
    drawnAt.current = -Infinity;
  });

  const pick = (event: MouseEvent) => painter.current?.pick({ x: event.offsetX, y: event.offsetY });
  const tap = (event: MouseEvent) => {
    const { view, move, walk, open } = world;
    const target = pick(event);
    if (!target) return;
    const action = chooseTapAction(view, target);
    if (action === "attack") void move({ type: "attack" });
    else if (action === "askForfeit") open({ type: "forfeit" });
    else if (action === "refuseForfeit") toast(t("error.CANNOT_FORFEIT"));
    else if (action === "showPlayer" && target.seat !== undefined)
      open({ type: "player", seat: target.seat });
    else if (action === "bank") open({ type: "bank" });
    else if (action === "restock") void restock(world);
    else if (action === "walk") walk(target.tile);
  };

  return (
    <canvas
      ref={canvas}
      class="world-canvas"
      role="img"
      aria-label={t("stage")}
      onClick={tap}
      onMouseMove={(event) => {
        const { seat, use } = pick(event) ?? {};
        event.currentTarget.style.cursor = seat !== undefined || use ? "pointer" : "";
      }}
    />
  );
}
