import helm from "game-icon:barbute";
import bootPrints from "game-icon:boot-prints";
import sword from "game-icon:broadsword";
import chest from "game-icon:chest";
import meat from "game-icon:chicken-leg";
import swords from "game-icon:crossed-swords";
import target from "game-icon:crosshair";
import crack from "game-icon:earth-crack";
import fastArrow from "game-icon:fast-arrow";
import fire from "game-icon:fire";
import flag from "game-icon:flying-flag";
import spark from "game-icon:focused-lightning";
import hazard from "game-icon:hazard-sign";
import heart from "game-icon:hearts";
import bow from "game-icon:high-shot";
import jester from "game-icon:jester-hat";
import swirl from "game-icon:magic-swirl";
import biceps from "game-icon:muscle-up";
import map from "game-icon:position-marker";
import lightning from "game-icon:power-lightning";
import prayer from "game-icon:prayer";
import potion from "game-icon:round-potion";
import scales from "game-icon:scales";
import shield from "game-icon:shield";
import skull from "game-icon:skull-crossed-bones";
import snow from "game-icon:snowflake-2";
import sprint from "game-icon:sprint";
import backpack from "game-icon:swap-bag";
import trophy from "game-icon:trophy-cup";
import coins from "game-icon:two-coins";
import whirlwind from "game-icon:whirlwind";
import type { Prayer, Rule, Spell, Stance, Style } from "../../generated/duel-arena";

export const GLYPHS = {
  walk: bootPrints,
  run: sprint,
  stakes: coins,
  attack: swords,
  eat: meat,
  special: lightning,
  health: heart,
  prayer,
  empower: biceps,
  protect: shield,
  forfeit: flag,
  warning: hazard,
  bank: chest,
  nearby: map,
  pack: backpack,
  gear: helm,
  tactics: swords,
  won: trophy,
  lost: skull,
  drawn: scales,
};

export const STYLES: Record<Style, string> = { melee: sword, ranged: bow, magic: swirl };

export const RULES: Record<Rule, string> = {
  noMelee: sword,
  noRanged: bow,
  noMagic: swirl,
  noSpecialAttack: lightning,
  noPrayer: prayer,
  noPotions: potion,
  noFood: meat,
  noMovement: bootPrints,
  noForfeit: flag,
  funWeapons: jester,
};

export const STANCES: Record<Stance, string> = {
  accurate: target,
  aggressive: biceps,
  defensive: shield,
  rapid: fastArrow,
};

export const SPELLS: Record<Spell, { glyph: string; colour: string }> = {
  spark: { glyph: spark, colour: "#ffe14d" },
  gust: { glyph: whirlwind, colour: "#a8ecd8" },
  frost: { glyph: snow, colour: "#7cc8ff" },
  quake: { glyph: crack, colour: "#d9a066" },
  inferno: { glyph: fire, colour: "#ff7a3d" },
};

export const keysOf = <Key extends string>(table: Record<Key, unknown>) => Object.keys(table) as Key[];

export const styleOf = (prayer: Prayer) => prayer.replace(/^\w+-/, "") as Style;
