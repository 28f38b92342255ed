package umpire.engine.ledger;

import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import umpire.api.Belongings;
import umpire.engine.json.Carried;
import umpire.engine.json.RawJson;

/**
 * Everything that one player owns in one game.
 *
 * @param room the id of the room that has claimed it, or the empty string
 * @param holdings every item that the player has ever held, so a quantity may be 0
 */
public record PlayerInventory(
    String player,
    String room,
    SortedMap<String, Long> holdings,
    SortedMap<String, Long> escrow,
    Optional<StoredProfile> profile) {

  /** Returns the inventory as the rules see it, or empty for a player who is new to the game. */
  public Optional<Belongings> toBelongings(Function<StoredProfile, RawJson> profileReader) {
    if (holdings.isEmpty() && profile.isEmpty()) {
      return Optional.empty();
    }
    var owned = new TreeMap<>(holdings);
    owned.values().removeIf(quantity -> quantity == 0);
    return Optional.of(new Carried(owned, profile.map(profileReader)));
  }
}
