package umpire.testkit.simulate.leak;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import umpire.api.Attendance;
import umpire.api.Event;
import umpire.api.Lists;
import umpire.api.Step;
import umpire.engine.json.SecretValue;
import umpire.engine.match.Events;
import umpire.engine.match.Match;
import umpire.engine.match.MatchSetup;
import umpire.testkit.simulate.check.ReplayedEvent;
import umpire.testkit.simulate.check.ReplayedMatch;
import umpire.testkit.simulate.game.GameUnderTest;
import umpire.testkit.simulate.trace.JournalPosition;

/**
 * A match, replayed with the game's own state and move types. State {@code i} is the input of event
 * {@code i}, so there is one more state than there are events.
 */
final class MatchHistory<S, M> {
  private final MatchSetup setup;
  private final List<ReplayedEvent> replayedEvents;
  private final List<Event<M>> events;
  private final List<S> states = new ArrayList<>();
  private final List<RecordingContext> eventContexts = new ArrayList<>();
  private final List<SecretValue<?>> secrets = new ArrayList<>();

  /** Replays {@code match}, which must have at least one event. */
  <O> MatchHistory(GameUnderTest<O, S, M, ?> game, ReplayedMatch match) {
    setup = match.setup();
    replayedEvents = match.events();
    events =
        Lists.map(
            replayedEvents,
            replayed -> Events.mapMove(replayed.event(), game.getMoveCodec()::read));
    var startContext = new RecordingContext(setup, 0, 0, getAttendance(0));
    O options = game.getOptionsCodec().read(setup.options());
    addState(game.getRules().start(options, setup.seats(), startContext), startContext);
    for (int index = 0; index < events.size(); index++) {
      RecordingContext context = createEventContext(index);
      eventContexts.add(context);
      addState(game.getRules().step(states.get(index), events.get(index), context), context);
    }
  }

  static <M> Optional<M> findMove(Event<M> event) {
    return switch (event) {
      case Event.Moved<M> moved -> Optional.of(moved.move());
      case Event.Joined<M> joined -> joined.move();
      default -> Optional.empty();
    };
  }

  MatchSetup getSetup() {
    return setup;
  }

  int getEventCount() {
    return events.size();
  }

  Event<M> getEvent(int eventIndex) {
    return events.get(eventIndex);
  }

  long getEventTimeMs(int eventIndex) {
    return replayedEvents.get(eventIndex).timeMs();
  }

  /** Returns the context that recorded the original step of the event. */
  RecordingContext getEventContext(int eventIndex) {
    return eventContexts.get(eventIndex);
  }

  /** Returns an unused context with the time and random stream of the event. */
  RecordingContext createEventContext(int eventIndex) {
    return new RecordingContext(
        setup, eventIndex + 1, getEventTimeMs(eventIndex), getAttendance(eventIndex + 1));
  }

  Attendance getAttendance(int stateIndex) {
    return getMatch(stateIndex).getAttendanceLog().attendance();
  }

  S getState(int stateIndex) {
    return states.get(stateIndex);
  }

  Match getMatch(int stateIndex) {
    return stateIndex == 0
        ? replayedEvents.getFirst().before()
        : replayedEvents.get(stateIndex - 1).after();
  }

  JournalPosition getPosition(int stateIndex) {
    if (stateIndex > 0) {
      return replayedEvents.get(stateIndex - 1).position();
    }
    JournalPosition afterFirstEvent = replayedEvents.getFirst().position();
    return new JournalPosition(afterFirstEvent.roomId(), afterFirstEvent.offset() - 1);
  }

  /** Returns the seats that have been assigned and have not left, in ascending order. */
  List<Integer> listOccupiedSeats(int stateIndex) {
    var seats =
        new ArrayList<>(IntStream.range(0, getMatch(stateIndex).getNextSeat()).boxed().toList());
    for (Event<M> event : events.subList(0, stateIndex)) {
      if (event instanceof Event.Left<M>(int seat)) {
        seats.remove(Integer.valueOf(seat));
      }
    }
    return seats;
  }

  /** Returns every value that the rules passed to {@code hide}, in order. */
  List<Object> listHiddenValues() {
    return Lists.map(secrets, SecretValue::value);
  }

  private void addState(Step<S> step, RecordingContext context) {
    states.add(((Step.Next<S>) step).state());
    secrets.addAll(context.getCreatedSecrets());
  }
}
