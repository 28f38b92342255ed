package umpire.games.duelarena.items;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import umpire.api.Require;

/** The items that exist, by id. */
public final class Catalogue {
  /** The manifest {@code items.json}. */
  public record Listing(List<Item> items) {}

  private final List<Item> items;
  private final Map<String, Integer> indexes = new HashMap<>();

  /** Throws {@link IllegalArgumentException}, naming the entry, if one is wrong. */
  public Catalogue(Listing listing) {
    items = listing.items();
    for (int i = 0; i < items.size(); i++) {
      Item item = items.get(i);
      String place = "items[" + i + "].";
      Require.that(
          item.id().matches("[a-z0-9]+(-[a-z0-9]+)*") && item.id().length() <= 40,
          place + "id must be lower-case words joined by dashes, up to 40 characters");
      Require.that(indexes.put(item.id(), i) == null, place + "id repeats " + item.id());
      Require.that(!item.name().isBlank(), place + "name is blank");
      Require.that(item.colour().matches("#[0-9a-fA-F]{6}"), place + "colour must be like #d4a017");
      Require.between(place + "value", item.value(), 0, Item.MAX_VALUE);
      if (item instanceof Item.Gear gear) {
        gear.bonuses().forEach((bonus, size) -> checkBonus(place, bonus, size));
      }
    }
  }

  /** A negative prayer bonus could make a point cost no drain at all. */
  private static void checkBonus(String place, Bonus bonus, int size) {
    String name = bonus.name().toLowerCase(Locale.ROOT).replace('_', '-');
    Require.between(place + "bonuses." + name, size, bonus == Bonus.PRAYER ? 0 : -1000, 1000);
  }

  public List<Item> items() {
    return items;
  }

  public boolean has(String id) {
    return indexes.containsKey(id);
  }

  /** The item's position in the manifest. */
  public int indexOf(String id) {
    return Objects.requireNonNull(indexes.get(id), id);
  }

  public Item get(String id) {
    return items.get(indexOf(id));
  }

  public Item of(Stack stack) {
    return get(stack.item());
  }

  public long value(Stack stack) {
    return Math.multiplyExact(stack.quantity(), of(stack).value());
  }
}
