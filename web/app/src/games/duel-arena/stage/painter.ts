import { GOLD } from "../art/drawing";
import { brazier } from "../art/props";
import { centre, contains, nearest } from "../places";
import { t } from "../text";
import type { World } from "../world";
import { at, type Brush, type Point, paint, TILE } from "./brush";
import { Camera } from "./camera";
import { type Actor, feet, recast } from "./cast";
import { Effects } from "./effects";
import { drawGround } from "./ground";
import { drawMarks } from "./marks";
import { drawNight, type Lamp } from "./night";
import { drawActor, drawLabels, drawVitals, type Label, overhead } from "./people";
import { type Fixture, scenery } from "./scenery";
import { drawSpeech } from "./speech";
import type { TapTarget } from "./tap-action";
import { type Textures, textures } from "./textures";

/** A time by which every glide and swing is over. */
const AT_REST = 1e12;
/** More would bury a crowd. */
const MOST_NAMES = 10;
/** At a smaller zoom a pillar's label would cover a fighter. */
const MIN_PILLAR_LABEL_ZOOM = 0.3;
const IN_THE_PICTURE = 17 * TILE;

/** Keeps the canvas's picture of a world, and says what is under a pointer. */
export class Painter {
  readonly camera = new Camera();
  private cast = new Map<number, Actor>();
  private readonly effects = new Effects();
  private readonly fills: Textures;
  private readonly fixtures: Fixture[];
  private now = 0;

  constructor(
    private readonly brush: Brush,
    private world: World,
  ) {
    this.fills = textures(brush, world.isPrivate);
    this.fixtures = scenery(world.layout);
  }

  follow(world: World, clock: number): void {
    this.world = world;
    this.cast = recast(this.cast, world.view, clock);
    this.effects.follow(world.view.fights, this.cast, clock);
  }

  pick(pixel: Point): TapTarget {
    const { x, y } = this.camera.under(pixel);
    const gap = (actor: Actor) => {
      const place = actor.place(this.now);
      const figureScale = this.getFigureScale(actor);
      return Math.hypot((place.x - x) * 1.3, place.y - 22 * figureScale - y) / figureScale;
    };
    const [hit] = [...this.cast.values()]
      .filter((actor) => actor.avatar.seat !== this.world.you && gap(actor) < 30)
      .sort((a, b) => gap(a) - gap(b));
    const tile = nearest(this.world.layout.bounds, { x: Math.floor(x / TILE), z: Math.floor(y / TILE) });
    const thing = this.fixtures.find(
      (each) => each.use && Math.hypot((each.x - x) * 1.3, each.y - 24 - y) < 32,
    );
    return { tile, seat: hit?.avatar.seat, use: thing?.use };
  }

  /** `light` tints the world, as by night. When `still`, all is shown where it will come to rest. */
  draw(clock: number, light: string, still: boolean): void {
    const { brush, camera, world } = this;
    const now = still ? AT_REST : clock;
    camera.frame(this.subjects(now), world.bout !== undefined, still ? Infinity : Math.abs(now - this.now));
    this.now = now;
    const { width, height } = brush.canvas;
    const scale = (camera.zoom * width) / camera.viewport.width;
    brush.setTransform(scale, 0, 0, scale, width / 2 - camera.x * scale, height / 2 - camera.y * scale);
    brush.lineJoin = brush.lineCap = "round";

    const seen = ({ x, y }: Point) => camera.sees({ x: x / TILE, z: y / TILE, width: 0, depth: 0 });
    const fixtures = this.fixtures.filter(seen);
    const actors = [...this.cast.values()].filter((actor) => seen(actor.place(now)));
    drawGround(brush, world.layout, this.fills, camera.sees);
    for (const each of fixtures) if (each.low) at(brush, each, () => paint(brush, each.prop(0)));
    drawNight(brush, light, this.lamps(fixtures));
    drawMarks(brush, world, this.cast.get(world.you ?? -1)?.place(now));
    this.drawUpright(
      fixtures.filter(({ low }) => !low),
      actors,
    );
    for (const actor of actors) drawVitals(brush, actor, now, this.getFigureScale(actor));
    drawLabels(brush, this.labels(fixtures, actors), (camera.viewport.rem * 0.78) / camera.zoom);
    this.effects.draw(brush, clock, now, still, Math.max(1, camera.viewport.rem / 14 / camera.zoom));
    this.drawSpeeches(actors);
  }

  /** The fighters of other arenas stay at the scale of the ground. */
  private getFigureScale({ bout }: Actor): number {
    return !bout || bout.duel === this.world.bout?.duel ? this.camera.figureScale : 1;
  }

  private drawSpeeches(actors: Actor[]): void {
    const { brush, camera, world, now } = this;
    const fontSize = (camera.viewport.rem * 0.85) / camera.zoom;
    const [minX, maxX] = [
      camera.under({ x: 4, y: 0 }).x,
      camera.under({ x: camera.viewport.width - 4, y: 0 }).x,
    ];
    for (const [seat, text] of world.speech) {
      const actor = actors.find(({ avatar }) => avatar.seat === seat);
      if (!actor) continue;
      const { x, y } = overhead(actor.place(now), this.getFigureScale(actor));
      if (x > minX && x < maxX) drawSpeech(brush, text, { x, y: y - 0.9 * fontSize }, fontSize, [minX, maxX]);
    }
  }

  /** The viewer and the fighters on show, unless the viewer watches from too far off to share the picture. */
  private subjects(now: number): Point[] {
    const { bout, you, layout } = this.world;
    const placeOf = (seat: number) => this.cast.get(seat)?.place(now) ?? [];
    const fighters = bout?.fighters.flatMap(({ seat }) => placeOf(seat)) ?? [];
    const isClose = (me: Point) =>
      fighters.every(({ x, y }) => Math.hypot(x - me.x, y - me.y) < IN_THE_PICTURE);
    const places = [...fighters, ...[you ?? -1].flatMap(placeOf).filter(isClose)];
    return places.length > 0 ? places : [feet(centre(layout.lobby))];
  }

  private drawUpright(fixtures: Fixture[], actors: Actor[]): void {
    const { brush, world, now } = this;
    const ring = (seat: number) =>
      seat === world.you ? GOLD : seat === world.view.duel?.opponent ? "#ff7a6b" : undefined;
    const upright = [
      ...fixtures.map((fixture) => ({
        y: fixture.y,
        draw: () => {
          const sway = Math.sin(now / (fixture.prop === brazier ? 130 : 700) + fixture.x + fixture.y);
          at(brush, fixture, () => paint(brush, fixture.prop(sway)));
        },
      })),
      ...actors.map((actor) => ({
        y: actor.place(now).y,
        draw: () =>
          drawActor(
            brush,
            actor,
            world.look(actor.avatar.seat),
            now,
            this.getFigureScale(actor),
            ring(actor.avatar.seat),
          ),
      })),
    ];
    for (const { draw } of upright.sort((a, b) => a.y - b.y)) draw();
  }

  /** Fires, the viewer, and the arenas in use. */
  private lamps(fixtures: Fixture[]): Lamp[] {
    const { view, layout, you } = this.world;
    const me = this.cast.get(you ?? -1)?.place(this.now);
    const floors = view.fights.flatMap(({ arena }) => layout.arenas[arena]?.floor ?? []);
    return [
      ...[...fixtures.filter(({ prop }) => prop === brazier), ...(me ? [me] : [])].map(({ x, y }) => ({
        x,
        y,
        reach: 3 * TILE,
      })),
      ...floors.map((floor) => ({ ...feet(centre(floor)), reach: floor.depth * TILE })),
    ];
  }

  private labels(fixtures: Fixture[], actors: Actor[]): Label[] {
    const { world, camera } = this;
    const rank = ({ x, y, tone }: Label) => (tone === "mine" ? -1 : Math.hypot(x - camera.x, y - camera.y));
    const names = actors
      .filter(({ bout }) => !bout)
      .map((actor): Label => {
        const { seat } = actor.avatar;
        return {
          ...overhead(actor.place(this.now), this.getFigureScale(actor)),
          text: world.getShortName(seat),
          tone: seat === world.you ? "mine" : world.seat(seat).bot ? "bot" : "other",
        };
      });
    const isForfeitBanned = world.view.duel?.rules.includes("noForfeit");
    const floor = world.layout.arenas[world.view.duel?.arena ?? -1]?.floor;
    const isPillarLabelled = ({ x, y }: Point) =>
      !!floor &&
      camera.zoom > MIN_PILLAR_LABEL_ZOOM &&
      contains(floor, { x: Math.floor(x / TILE), z: Math.floor(y / TILE) });
    const signs = fixtures.flatMap(({ x, y, sign, use }): Label[] => {
      if (!sign || (use === "forfeit" && !isPillarLabelled({ x, y }))) return [];
      const text = t(use === "forfeit" && isForfeitBanned ? "rule.noForfeit" : sign.text);
      return [{ x, y: y - sign.lift, text, tone: "sign" }];
    });
    return [...names.sort((a, b) => rank(a) - rank(b)).slice(0, MOST_NAMES), ...signs];
  }
}
