package umpire.games.duelarena.items;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import umpire.games.duelarena.collection.SortedArrayMap;

/**
 * The ids of a player's worn items by slot, with the values that follow from them in a catalogue.
 * Only the ids are stored and compared.
 */
public final class WornGear extends SortedArrayMap<Slot, String> {
  private static final List<Slot> VISIBLE_SLOTS =
      List.of(Slot.CAPE, Slot.LEGS, Slot.BODY, Slot.HEAD, Slot.SHIELD, Slot.WEAPON);

  private final Family weaponFamily;
  private final SortedMap<Bonus, Integer> bonuses;
  private final List<Integer> visibleItemIndexes;

  /**
   * Ignores an id that {@code catalogue} doesn't list as gear. A stored world has such ids until it
   * has been adapted to edited manifests.
   */
  public WornGear(SortedMap<Slot, String> itemIds, Catalogue catalogue) {
    super(itemIds);
    Family family = Family.FISTS;
    var totals = new TreeMap<Bonus, Integer>();
    for (String id : itemIds.values()) {
      if (catalogue.has(id) && catalogue.get(id) instanceof Item.Gear gear) {
        gear.bonuses().forEach((bonus, size) -> totals.merge(bonus, size, Integer::sum));
        if (gear instanceof Item.Weapon weapon) {
          family = weapon.family();
        }
      }
    }
    weaponFamily = family;
    bonuses = SortedArrayMap.from(totals);
    visibleItemIndexes = listVisibleItemIndexes(itemIds, catalogue);
  }

  /** Returns {@code itemIds} if it is a {@code WornGear}, which a checkpoint's map is not. */
  public static WornGear from(SortedMap<Slot, String> itemIds, Catalogue catalogue) {
    return itemIds instanceof WornGear gear ? gear : new WornGear(itemIds, catalogue);
  }

  public Family getWeaponFamily() {
    return weaponFamily;
  }

  /** Returns the sum of the items' bonuses. */
  public SortedMap<Bonus, Integer> getBonuses() {
    return bonuses;
  }

  /** Returns the catalogue indexes of the items that an avatar shows. */
  public List<Integer> getVisibleItemIndexes() {
    return visibleItemIndexes;
  }

  private static List<Integer> listVisibleItemIndexes(
      SortedMap<Slot, String> itemIds, Catalogue catalogue) {
    var indexes = new ArrayList<Integer>();
    for (Slot slot : VISIBLE_SLOTS) {
      String id = itemIds.get(slot);
      if (id != null && catalogue.has(id)) {
        indexes.add(catalogue.indexOf(id));
      }
    }
    return List.copyOf(indexes);
  }
}
