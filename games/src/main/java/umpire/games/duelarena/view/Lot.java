package umpire.games.duelarena.view;

import java.util.List;
import umpire.api.Lists;
import umpire.games.duelarena.items.Catalogue;
import umpire.games.duelarena.items.Stack;

/**
 * A stack and what it is worth.
 *
 * @param value of the whole stack, in coins
 */
public record Lot(String item, long quantity, long value) {
  public static List<Lot> of(List<Stack> stacks, Catalogue catalogue) {
    return Lists.map(
        stacks, stack -> new Lot(stack.item(), stack.quantity(), catalogue.value(stack)));
  }

  public static long total(List<Lot> lots) {
    return lots.stream().mapToLong(Lot::value).reduce(0, Math::addExact);
  }
}
