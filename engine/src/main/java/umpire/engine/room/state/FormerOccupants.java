package umpire.engine.room.state;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import umpire.engine.journal.Occupant;
import umpire.engine.journal.Occupant.Person;

/** What a room remembers of those who no longer have a seat. */
public final class FormerOccupants {
  /** Bounds each collection, because a room with open seating can have any number of visitors. */
  private static final int MAX_SIZE = 64;

  private Map<String, Person> displacedByPlayer = Collections.emptyMap();
  private SortedMap<Integer, Occupant> departedBySeat = Collections.emptySortedMap();

  FormerOccupants() {}

  /** Returns {@code player} as they were when they lost their seat, if they are still a member. */
  public Optional<Person> findDisplaced(String player) {
    return Optional.ofNullable(displacedByPlayer.get(player));
  }

  public Collection<Person> getDisplaced() {
    return Collections.unmodifiableCollection(displacedByPlayer.values());
  }

  /** Returns the first occupant of each seat of the latest match, unless they still have it. */
  public SortedMap<Integer, Occupant> getDeparted() {
    return Collections.unmodifiableSortedMap(departedBySeat);
  }

  boolean hasDeparted(String player) {
    return departedBySeat.values().stream()
        .anyMatch(occupant -> occupant instanceof Person person && person.player().equals(player));
  }

  /** At the limit, the newest member is forgotten, so the room's maker never is. */
  void addDisplaced(Person person) {
    if (displacedByPlayer.isEmpty()) {
      displacedByPlayer = new TreeMap<>();
    }
    displacedByPlayer.put(person.player(), person);
    if (displacedByPlayer.size() > MAX_SIZE) {
      removeDisplaced(
          Collections.max(displacedByPlayer.values(), Comparator.comparingLong(Person::since))
              .player());
    }
  }

  void removeDisplaced(String player) {
    displacedByPlayer.remove(player);
  }

  void addDeparted(int seat, Occupant occupant) {
    if (departedBySeat.isEmpty()) {
      departedBySeat = new TreeMap<>();
    }
    departedBySeat.putIfAbsent(seat, occupant);
    if (departedBySeat.size() > MAX_SIZE) {
      departedBySeat.remove(departedBySeat.firstKey());
    }
  }

  void clearDeparted() {
    departedBySeat = Collections.emptySortedMap();
  }
}
