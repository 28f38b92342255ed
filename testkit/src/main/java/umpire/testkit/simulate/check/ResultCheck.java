package umpire.testkit.simulate.check;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import umpire.api.Event;
import umpire.api.Outcome;
import umpire.engine.journal.MatchResult;
import umpire.engine.journal.Occupant;
import umpire.engine.journal.SideWrite;
import umpire.engine.json.RawJson;
import umpire.testkit.simulate.trace.Commit;
import umpire.testkit.simulate.trace.Trace;
import umpire.testkit.simulate.trace.TraceFormatter;

/**
 * Checks that each finished match has one stored result, with its outcome. In a rated room, whoever
 * leaves a match must lose it, it is rated only if both have moved, and nobody may lose one to an
 * outage.
 */
public final class ResultCheck {
  private ResultCheck() {}

  /** Checks each match of {@code timeline}, whose room the run created as {@code rated} or not. */
  public static void checkResults(Timeline timeline, Trace trace, boolean rated) {
    List<Commit> commits = trace.listCommits(timeline.getRoomId());
    for (ReplayedMatch match : timeline.getMatches()) {
      checkStoredResult(match, commits, rated);
      if (rated) {
        checkDepartures(timeline, match);
      }
    }
    if (rated) {
      checkOutages(timeline, commits);
    }
  }

  private static void checkStoredResult(ReplayedMatch match, List<Commit> commits, boolean rated) {
    boolean haveAllMoved =
        match.events().stream()
                .map(ReplayedEvent::event)
                .filter(Event.Moved.class::isInstance)
                .map(event -> ((Event.Moved<RawJson>) event).seat())
                .distinct()
                .count()
            == match.setup().seats();
    List<String> expected =
        match.finalState().endEntry().stream()
            .map(end ->
                formatResult(end.outcome(), rated && haveAllMoved && !end.outcome().isAborted()))
            .toList();
    List<String> stored =
        listResults(commits.stream())
            .filter(result -> result.id().equals(match.setup().id()))
            .map(result -> formatResult(result.result().outcome(), result.rated()))
            .toList();
    if (!stored.equals(expected)) {
      throw createViolation(
          match.finalState(),
          "A match must have one result if it has ended, and otherwise none."
              + TraceFormatter.formatDiff(
                  "expected", expected.toString(), "stored", stored.toString()));
    }
  }

  /** {@link ClockCheck} checks the converse: the loser of a walkover had left or was absent. */
  private static void checkDepartures(Timeline timeline, ReplayedMatch match) {
    Optional<List<Integer>> winners =
        match.finalState().endEntry().map(end -> end.outcome().winners());
    for (ReplayedEvent replayed : match.events()) {
      if (replayed.event() instanceof Event.Left<RawJson>(int seat)
          && !(winners.equals(Optional.of(List.of(1 - seat)))
              && replayed.after().getOutcome().isPresent())) {
        throw createViolation(
            timeline.getStateAt(replayed.position().offset()),
            "Seat " + seat + " left a rated match, and did not lose it at once.");
      }
    }
  }

  /** Until a player returns after a restart, nobody who was online before it may lose. */
  private static void checkOutages(Timeline timeline, List<Commit> commits) {
    ReplayedRoom beforeOutage = timeline.getStateAt(0);
    for (Commit commit : commits) {
      ReplayedRoom state = timeline.getStateAt((int) commit.write().nextPosition());
      if (!commit.server().awaitingPlayers()) {
        beforeOutage = state;
        continue;
      }
      for (SideWrite.PlayerResult stored : listResults(Stream.of(commit)).toList()) {
        for (MatchResult.Side side : stored.result().sides()) {
          if (stored.result().isLostBy(side)
              && beforeOutage.occupantsBySeat().get(side.seat()) instanceof Occupant.Person person
              && person.online()) {
            throw createViolation(
                state,
                "Seat %d was online until an outage, and lost a rated match before anyone reconnected."
                    .formatted(side.seat()));
          }
        }
      }
    }
  }

  private static Stream<SideWrite.PlayerResult> listResults(Stream<Commit> commits) {
    return commits
        .flatMap(commit -> commit.write().sideWrites().stream())
        .filter(SideWrite.PlayerResult.class::isInstance)
        .map(SideWrite.PlayerResult.class::cast);
  }

  private static String formatResult(Outcome outcome, boolean rated) {
    return (rated ? "rated " : "unrated ") + outcome;
  }

  private static InvariantViolation createViolation(ReplayedRoom state, String message) {
    return new InvariantViolation(Invariant.CORRECT_RESULT, state.position(), message);
  }
}
