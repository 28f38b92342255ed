package umpire.engine.monitor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import umpire.api.Context;
import umpire.api.Manifest;
import umpire.api.Outcome;
import umpire.api.SimpleGame;
import umpire.api.Status;
import umpire.api.Step;
import umpire.api.Viewer;
import umpire.engine.json.JsonNames;
import umpire.engine.protocol.Refusal;
import umpire.testkit.Player;
import umpire.testkit.Table;

/** The engine runs a game's code when it constructs or compares the game's records. */
public class RecordCodeTest {
  public enum Fault {
    NONE,
    OVERRUN,
    MEMORY;

    void trigger() {
      switch (this) {
        case NONE -> {}
        case OVERRUN -> new FakeWatchdog().exceedBudget();
        case MEMORY -> throw new OutOfMemoryError("deliberate failure");
      }
    }
  }

  public record Move(Fault inConstructor, Fault inEquals) {
    public Move {
      inConstructor.trigger();
    }
  }

  public record View(Fault inEquals) {
    @Override
    public boolean equals(Object other) {
      if (other instanceof View view) {
        view.inEquals.trigger();
        return view.inEquals == inEquals;
      }
      return false;
    }

    @Override
    public int hashCode() {
      return inEquals.hashCode();
    }
  }

  static final class RecordGame implements SimpleGame<Fault, Move, View> {
    @Override
    public Manifest manifest() {
      return Manifest.fixed("records", "Records", 2, 2);
    }

    @Override
    public Fault start(int seats, Context context) {
      return Fault.NONE;
    }

    @Override
    public Step<Fault> move(Fault state, int seat, Move move, Context context) {
      return Step.next(move.inEquals());
    }

    @Override
    public View view(Fault state, Viewer viewer) {
      return new View(state);
    }

    @Override
    public Status status(Fault state) {
      return Status.playing(0);
    }

    @Override
    public boolean awaits(int seat, View view) {
      return true;
    }
  }

  private final Player<Move, View> player =
      Table.of(new RecordGame()).start("Ada", "Bo").getFirst();

  @ParameterizedTest
  @EnumSource(names = {"OVERRUN", "MEMORY"})
  void failureInAMovesConstructorRefusesOnlyThatMove(Fault fault) {
    String json =
        "{\"inConstructor\":\"%s\",\"inEquals\":\"none\"}".formatted(JsonNames.getEnumName(fault));

    assertThat(player.triesJson(json)).isEqualTo(Refusal.RULES_ERROR);
    assertThat(player.tries(new Move(Fault.NONE, Fault.NONE))).isEqualTo(Player.OK);
  }

  @ParameterizedTest
  @EnumSource(names = {"OVERRUN", "MEMORY"})
  void failureInAViewsEqualsIsARulesError(Fault fault) {
    assertThat(player.plays(new Move(Fault.NONE, fault)).outcome()).isEqualTo(Outcome.RULES_ERROR);
  }
}
