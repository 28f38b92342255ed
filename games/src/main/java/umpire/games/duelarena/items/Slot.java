package umpire.games.duelarena.items;

/** Where something is worn. */
public enum Slot {
  HEAD,
  CAPE,
  AMULET,
  WEAPON,
  BODY,
  SHIELD,
  LEGS,
  GLOVES,
  BOOTS,
  RING,
  AMMO
}
