package umpire.games.duelarena.terms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import umpire.games.duelarena.items.Family;
import umpire.games.duelarena.items.Item;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.items.Style;

class RulebookTest {
  static List<Rulebook> everySetOfToggles(Slot... bans) {
    List<Rulebook> books = List.of(new Rulebook(new TreeSet<>(), new TreeSet<>(List.of(bans))));
    for (Rule rule : Rule.values()) {
      books = books.stream().flatMap(book -> Stream.of(book, book.toggled(rule))).toList();
    }
    return books;
  }

  @Test
  void exactly416Of1024SetsOfTogglesAreValid() {
    assertThat(everySetOfToggles())
        .hasSize(1024)
        .doesNotHaveDuplicates()
        .filteredOn(Rulebook::isValid)
        .hasSize(416);
  }

  @ParameterizedTest
  @CsvSource({
    "NO_FORFEIT NO_MOVEMENT,", "NO_FORFEIT FUN_WEAPONS,", "NO_FORFEIT NO_MELEE,",
    "NO_MELEE NO_RANGED NO_MAGIC,", "FUN_WEAPONS NO_MELEE,", "FUN_WEAPONS, WEAPON",
    "NO_MELEE NO_MAGIC, WEAPON", "NO_MELEE NO_MAGIC, SHIELD", "NO_MELEE NO_MAGIC, AMMO"
  })
  void eachEndlessCombinationIsInvalidOnlyAsAWhole(String rules, Slot ban) {
    var book =
        new Rulebook(
            new TreeSet<>(Stream.of(rules.split(" ")).map(Rule::valueOf).toList()),
            new TreeSet<>(Stream.ofNullable(ban).toList()));
    assertThat(book.isValid()).isFalse();
    assertThat(book.rules()).allMatch(rule -> book.toggled(rule).isValid());
    assertThat(book.bans()).allMatch(slot -> book.toggled(slot).isValid());
  }

  @Test
  void everyValidRulebookLeavesAWayToAttack() {
    Stream.of(Slot.values())
        .flatMap(slot -> everySetOfToggles(slot).stream())
        .filter(Rulebook::isValid)
        .forEach(book -> assertThat(canAttack(book)).as(book.toString()).isTrue());
  }

  static boolean canAttack(Rulebook book) {
    return book.allowsSpells()
        || book.allows(Style.MELEE, Family.FISTS)
        || canWield(book, Family.JOKE)
        || (canWield(book, Family.SHORTBOW) && !book.bans().contains(Slot.AMMO));
  }

  static boolean canWield(Rulebook book, Family family) {
    return book.allows(new Item.Weapon("any", "Any", "#000000", 0, family, new TreeMap<>()))
        && book.allows(family.style(), family);
  }

  @ParameterizedTest
  @CsvSource({
    "10000, 0, false",
    "10001, 0, true",
    "45000, 30000, false",
    "45001, 30000, true",
    "15000, 5000, false",
    "0, 99999, false"
  })
  void aStakeIsLopsidedOverOneAndAHalfTimesAndTenThousandMore(long mine, long theirs, boolean is) {
    assertThat(Offer.isLopsided(mine, theirs)).isEqualTo(is);
  }
}
