package umpire.engine.journal;

import java.util.Optional;

/** The person or bot in a seat. The tags and component names are part of the stored format. */
public sealed interface Occupant {
  int wins();

  /** The number that distinguishes the occupant's label from an alike one, if it needs one. */
  Optional<Integer> number();

  Occupant withWins(int wins);

  Occupant withNumber(Optional<Integer> number);

  /**
   * A human player.
   *
   * @param since the journal position at which they first took a seat; the earliest is the host
   * @param rematch whether they have requested a rematch
   */
  record Person(
      String player,
      long since,
      int wins,
      boolean online,
      boolean rematch,
      Optional<Integer> number)
      implements Occupant {
    @Override
    public Person withWins(int wins) {
      return new Person(player, since, wins, online, rematch, number);
    }

    @Override
    public Person withNumber(Optional<Integer> number) {
      return new Person(player, since, wins, online, rematch, number);
    }

    public Person withOnline(boolean online) {
      return new Person(player, since, wins, online, rematch, number);
    }

    public Person withRematch(boolean rematch) {
      return new Person(player, since, wins, online, rematch, number);
    }
  }

  record Bot(String level, int wins, Optional<Integer> number) implements Occupant {
    static final String TYPE = "robot";

    @Override
    public Bot withWins(int wins) {
      return new Bot(level, wins, number);
    }

    @Override
    public Bot withNumber(Optional<Integer> number) {
      return new Bot(level, wins, number);
    }
  }
}
