package umpire.engine.room.state;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.Occupant;
import umpire.engine.journal.Occupant.Person;

/** The occupied seats of a room, indexed by seat and by player. */
public final class SeatMap {
  private final SortedMap<Integer, Occupant> occupants = new TreeMap<>();
  private final SortedMap<Integer, Occupant> readOnlyOccupants =
      Collections.unmodifiableSortedMap(occupants);
  private final Map<String, Optional<Integer>> seatsByPlayer = new HashMap<>(4);

  private List<Integer> botSeats = List.of();

  SeatMap() {}

  /** Returns a read-only, live view of the occupant of each occupied seat. */
  public SortedMap<Integer, Occupant> getOccupants() {
    return readOnlyOccupants;
  }

  /** Returns the number of occupied seats, including bots' seats. */
  public int size() {
    return occupants.size();
  }

  /** Lists the seats that hold bots, in ascending order. */
  public List<Integer> listBotSeats() {
    return botSeats;
  }

  public boolean isSeated(String player) {
    return seatsByPlayer.containsKey(player);
  }

  public Optional<Integer> findSeat(String player) {
    return seatsByPlayer.getOrDefault(player, Optional.empty());
  }

  /** Returns the id of the player in {@code seat}, or empty if it is vacant or holds a bot. */
  public Optional<String> findPlayer(int seat) {
    return occupants.get(seat) instanceof Person person
        ? Optional.of(person.player())
        : Optional.empty();
  }

  /** Returns the person in {@code seat}, which must hold one. */
  public Person getPerson(int seat) {
    return (Person) requireNonNull(occupants.get(seat));
  }

  /** Lists the seated people, the longest-seated first. */
  public List<Person> listPeople() {
    var people = new ArrayList<Person>(seatsByPlayer.size());
    seatsByPlayer.values().forEach(seat -> people.add(getPerson(seat.orElseThrow())));
    people.sort(Comparator.comparingLong(Person::since));
    return people;
  }

  /** Returns a copy of the player id of each seat that holds a person. */
  public SortedMap<Integer, String> getPlayersBySeat() {
    var players = new TreeMap<Integer, String>();
    seatsByPlayer.forEach((player, seat) -> players.put(seat.orElseThrow(), player));
    return players;
  }

  public boolean isAnyoneOnline() {
    for (Occupant occupant : occupants.values()) {
      if (occupant instanceof Person person && person.online()) {
        return true;
      }
    }
    return false;
  }

  /** Returns a decision that puts {@code occupant} in {@code seat}, unless nothing would change. */
  public Decision decideOccupant(int seat, Occupant occupant) {
    return occupant.equals(occupants.get(seat))
        ? Decision.none()
        : new Decision.Append(new JournalEntry.Seated(seat, occupant));
  }

  /** Returns a decision that vacates each occupied seat from {@code firstSeat} on. */
  public Decision decideVacateFrom(int firstSeat) {
    return new Decision.Sequence(
        occupants.tailMap(firstSeat).keySet().stream()
            .<Decision>map(seat -> new Decision.Append(new JournalEntry.Vacated(seat)))
            .toList());
  }

  void occupy(int seat, Occupant occupant) {
    vacate(seat);
    occupants.put(seat, occupant);
    if (occupant instanceof Person person) {
      seatsByPlayer.put(person.player(), Optional.of(seat));
    } else {
      botSeats = Stream.concat(botSeats.stream(), Stream.of(seat)).sorted().toList();
    }
  }

  void vacate(int seat) {
    Occupant occupant = occupants.remove(seat);
    if (occupant instanceof Person person) {
      seatsByPlayer.remove(person.player(), Optional.of(seat));
    } else if (occupant != null) {
      botSeats = botSeats.stream().filter(other -> other != seat).toList();
    }
  }
}
