package umpire.engine.room.state;

import static java.util.Objects.requireNonNull;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.SpoofChecker;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.Occupant;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.SeatPart;

/**
 * The labels that a room shows. Of two confusable names, the one that came later gets a number:
 * Ada, Ada (2). The number is stored with its occupant, so a label does not change because of
 * anyone else.
 */
public final class DisplayNames {
  private static final SpoofChecker SPOOF_CHECKER = new SpoofChecker.Builder().build();
  private static final Name BOT_NAME = Name.of(SeatPart.BOT_NAME);

  /**
   * Two names are confusable if they share a key.
   *
   * @param keys the Unicode skeleton of {@code text}, case-folded after and before it is computed
   */
  private record Name(String text, List<String> keys) {
    static Name of(String text) {
      return new Name(
          text,
          List.of(
              foldCase(SPOOF_CHECKER.getSkeleton(text)),
              SPOOF_CHECKER.getSkeleton(foldCase(text))));
    }

    /** The skeleton of a digit may be a letter, so the keys must include the suffix. */
    Name withNumber(Optional<Integer> number) {
      return number.isPresent() ? of(text + " (" + number.get() + ")") : this;
    }

    private static String foldCase(String text) {
      return UCharacter.foldCase(text, true);
    }
  }

  private record Label(String text, Optional<Integer> number) {}

  /** A seat has both labels if a bot has replaced its person. */
  private record Labels(Map<Integer, Label> occupants, Map<Integer, Label> departed) {}

  private final SeatMap seats;
  private final FormerOccupants formerOccupants;
  private final Map<String, Name> namesByPlayer = new HashMap<>(4);

  DisplayNames(SeatMap seats, FormerOccupants formerOccupants) {
    this.seats = seats;
    this.formerOccupants = formerOccupants;
  }

  /** Returns a label for each occupied or departed seat. No two labels are confusable. */
  public Map<Integer, String> computeLabels() {
    Labels labels = allocateLabels(Optional.empty());
    var texts = new HashMap<Integer, String>();
    labels.occupants().forEach((seat, label) -> texts.put(seat, label.text()));
    labels
        .departed()
        .forEach((seat, label) ->
            texts.put(
                seat, label.text() + (seats.getOccupants().containsKey(seat) ? " (bot)" : "")));
    return texts;
  }

  /**
   * Lists the entries that store each occupant's number, where it differs.
   *
   * @param renamedSeat a seat whose name is new. It gets the lowest number that no other label has
   */
  public List<JournalEntry> listRenumberings(Optional<Integer> renamedSeat) {
    var entries = new ArrayList<JournalEntry>();
    allocateLabels(renamedSeat)
        .occupants()
        .forEach((seat, label) -> {
          Occupant occupant = requireNonNull(seats.getOccupants().get(seat));
          if (!occupant.number().equals(label.number())) {
            entries.add(new JournalEntry.Seated(seat, occupant.withNumber(label.number())));
          }
        });
    return entries;
  }

  /** Returns the decision that stores the number of {@code renamedSeat}, whose name is new. */
  public Decision decideNumber(int renamedSeat) {
    return Decision.forEach(listRenumberings(Optional.of(renamedSeat)), Decision.Append::new);
  }

  public boolean hasName(String player) {
    return namesByPlayer.containsKey(player);
  }

  Optional<String> findLabel(String player) {
    return seats.findSeat(player).map(seat -> computeLabels().get(seat));
  }

  /** Keeps a known name, because a long-lived channel may carry one that has since changed. */
  void addIfAbsent(Guest guest) {
    if (isShown(guest.id())) {
      namesByPlayer.computeIfAbsent(guest.id(), _ -> Name.of(guest.name()));
    }
  }

  void replace(Guest guest) {
    namesByPlayer.remove(guest.id());
    addIfAbsent(guest);
  }

  /** Is not done at each departure, because a match's start vacates the seats that it renumbers. */
  void removeUnseated() {
    namesByPlayer.keySet().removeIf(player -> !isShown(player));
  }

  private boolean isShown(String player) {
    return seats.isSeated(player) || formerOccupants.hasDeparted(player);
  }

  /**
   * Labels are allocated by seniority: people, then bots, then the departed, then {@code
   * renamedSeat}.
   */
  private Labels allocateLabels(Optional<Integer> renamedSeat) {
    var labels = new Labels(new LinkedHashMap<>(), new LinkedHashMap<>());
    var lastNumberByKey = new HashMap<String, Integer>();
    SortedMap<Integer, Occupant> occupants = seats.getOccupants();
    var seatsBySeniority = new ArrayList<Integer>();
    seats
        .listPeople()
        .forEach(person -> seatsBySeniority.add(seats.findSeat(person.player()).orElseThrow()));
    seatsBySeniority.addAll(seats.listBotSeats());
    renamedSeat.ifPresent(seatsBySeniority::remove);
    for (int seat : seatsBySeniority) {
      addLabel(labels.occupants(), seat, requireNonNull(occupants.get(seat)), lastNumberByKey);
    }
    formerOccupants
        .getDeparted()
        .forEach((seat, departed) -> {
          Occupant occupant = occupants.get(seat);
          if (occupant == null
              || (occupant instanceof Occupant.Bot && departed instanceof Occupant.Person)) {
            addLabel(labels.departed(), seat, departed, lastNumberByKey);
          }
        });
    renamedSeat.ifPresent(seat ->
        addLabel(
            labels.occupants(),
            seat,
            requireNonNull(occupants.get(seat)).withNumber(Optional.empty()),
            lastNumberByKey));
    return labels;
  }

  /** Adds no label for a person whose name is not known. */
  private void addLabel(
      Map<Integer, Label> labels,
      int seat,
      Occupant occupant,
      Map<String, Integer> lastNumberByKey) {
    Name name =
        occupant instanceof Occupant.Person person ? namesByPlayer.get(person.player()) : BOT_NAME;
    if (name != null) {
      labels.put(seat, allocateLabel(name, occupant.number(), lastNumberByKey));
    }
  }

  /** {@code lastNumberByKey} keeps the cost linear when many players have the same name. */
  private static Label allocateLabel(
      Name name, Optional<Integer> storedNumber, Map<String, Integer> lastNumberByKey) {
    Optional<Integer> number = storedNumber;
    Name label = name.withNumber(number);
    while (label.keys().stream().anyMatch(lastNumberByKey::containsKey)) {
      number = Optional.of(lastNumberByKey.merge(name.keys().getFirst(), 2, (last, _) -> last + 1));
      label = name.withNumber(number);
    }
    label.keys().forEach(key -> lastNumberByKey.put(key, 1));
    return new Label(label.text(), number);
  }
}
