package umpire.testkit.playground;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import umpire.api.Context;
import umpire.api.Lists;
import umpire.api.Manifest;
import umpire.api.Outcome;
import umpire.api.Secret;
import umpire.api.SimpleGame;
import umpire.api.Status;
import umpire.api.Step;
import umpire.api.Viewer;
import umpire.engine.json.RawJson;

class PlaygroundTest {
  /** Seat 0 adds numbers up to a limit, and only it sees the sum. It ends after 10 s. */
  record SumGame(int limit) implements SimpleGame<SumGame.State, SumGame.Add, SumGame.View> {
    record State(Secret<Integer> sum, boolean over) {}

    record Add(int number) {}

    record View(Optional<Integer> sum) {}

    @Override
    public Manifest manifest() {
      return Manifest.fixed("sums", "Sums", 2, 3);
    }

    @Override
    public State start(int seats, Context context) {
      return new State(context.hide(0, 0), false);
    }

    @Override
    public Step<State> move(State state, int seat, Add add, Context context) {
      return add.number > limit
          ? Step.refuse("TOO_BIG")
          : Step.next(new State(context.hide(context.open(state.sum) + add.number, 0), false));
    }

    @Override
    public State timeUp(State state, Context context) {
      return new State(state.sum, true);
    }

    @Override
    public View view(State state, Viewer viewer) {
      return new View(viewer.peek(state.sum));
    }

    @Override
    public Status status(State state) {
      return state.over ? new Status.Over(List.of(), "time") : Status.playing(0, 10_000);
    }

    @Override
    public boolean awaits(int seat, View view) {
      return seat == 0;
    }
  }

  private final Playground playground = new Playground();
  private Snapshot start;

  @BeforeEach
  void openMatch() {
    playground.load(List.of(new SumGame(9)));
    start = send(new PlaygroundRequest.Open("sums", 2, 1, Optional.empty()));
  }

  @Test
  void eachPaneHasOnlyItsOwnView() {
    assertThat(listViews(runAction(start, createAdd("5"))))
        .containsExactly("{\"sum\":5}", "{}", "{}");
  }

  @Test
  void anyStepCanBeShownOrBranchedFrom() {
    Snapshot five = runAction(start, createAdd("5"));
    Snapshot seven = runAction(five, createAdd("2"));
    assertThat(listViews(runAction(five, createAdd("3")))).startsWith("{\"sum\":8}");
    assertThat(send(new PlaygroundRequest.Show(getStepId(seven)))).isEqualTo(seven);
  }

  @Test
  void clockAdvancesOnlyOnSkip() {
    Snapshot later = runAction(start, new Action.Skip(Optional.of(4_000L)));
    assertThat(later.panes().getFirst().match().timeLeftMs()).contains(6_000L);
    Snapshot over = runAction(later, new Action.Skip(Optional.empty()));
    assertThat(over.panes().getFirst().match().outcome()).contains(new Outcome(List.of(), "time"));
    assertThatThrownBy(() -> runAction(over, new Action.Skip(Optional.empty())))
        .hasMessageContaining("there is no deadline");
  }

  @Test
  void reloadedRulesReplayTheStepsAndMarkThoseTheyRefuse() {
    Snapshot played = runAction(runAction(start, createAdd("5")), createAdd("2"));
    playground.load(List.of(new SumGame(3)));
    Snapshot replayed = send(new PlaygroundRequest.Show(getStepId(played)));
    assertThat(replayed.history().get(1).refusal()).contains("TOO_BIG");
    assertThat(listViews(replayed)).startsWith("{\"sum\":2}");
  }

  @Test
  void invalidRequestIsRefusedWithItsCause() {
    assertThatThrownBy(() -> runAction(start, createAdd("10"))).hasMessageContaining("TOO_BIG");
    assertThatThrownBy(() -> runAction(start, createAdd("1.5")))
        .hasMessageContaining("move.number");
    assertThatThrownBy(
            () -> runAction(runAction(start, new Action.Connect(0, false)), createAdd("1")))
        .hasMessageContaining("offline");
    assertThatThrownBy(() -> runAction(start, new Action.Leave(2)))
        .hasMessageContaining("no such player");
    assertThatThrownBy(() -> send(new PlaygroundRequest.Open("sums", 4, 1, Optional.empty())))
        .hasMessageContaining("seats must be from 2 to 3");
  }

  private Snapshot send(PlaygroundRequest request) {
    return playground.answer(request).snapshot().orElseThrow();
  }

  private Snapshot runAction(Snapshot snapshot, Action action) {
    return send(new PlaygroundRequest.Act(getStepId(snapshot), action));
  }

  private static String getStepId(Snapshot snapshot) {
    return snapshot.history().getLast().id();
  }

  private static Action createAdd(String number) {
    return new Action.Play(0, new RawJson("{\"number\":" + number + "}"));
  }

  private static List<String> listViews(Snapshot snapshot) {
    return Lists.map(snapshot.panes(), pane -> pane.match().view().orElseThrow().json());
  }
}
