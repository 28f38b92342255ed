package umpire.testkit.simulate.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import umpire.api.Lists;
import umpire.engine.absence.AbsenceDeadline;
import umpire.engine.json.JsonCodec;
import umpire.engine.match.Match;
import umpire.engine.protocol.AbsencePart;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.MatchPart;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.RoomPart;
import umpire.testkit.simulate.trace.ChannelId;
import umpire.testkit.simulate.trace.Delivery;
import umpire.testkit.simulate.trace.Trace;
import umpire.testkit.simulate.trace.TraceFormatter;

/**
 * Checks that each frame has its recipient's view of exactly the state that was durable when it was
 * sent. A frame with no changes is also a violation, because it reveals that a hidden move
 * occurred.
 */
public final class FrameCheck {
  /**
   * The merged frames of one channel. The deadline replaces the time left, which always changes.
   */
  private record ClientState(
      Optional<RoomPart> room,
      Optional<MatchPart> match,
      Optional<Long> deadline,
      List<AbsenceDeadline> absences) {}

  private static final ClientState INITIAL_CLIENT_STATE =
      new ClientState(Optional.empty(), Optional.empty(), Optional.empty(), List.of());
  private static final JsonCodec<MatchPart> MATCH_PART_CODEC = JsonCodec.of(MatchPart.class);

  /** What determines a match part. Many frames share one, so each is rendered once. */
  private record PartKey(
      Optional<Match> match, boolean ended, Optional<Integer> seat, boolean held) {}

  private final Timeline timeline;
  private final Map<PartKey, Optional<MatchPart>> expectedParts = new HashMap<>();
  private final Map<ChannelId, ClientState> clientStates = new HashMap<>();

  private FrameCheck(Timeline timeline) {
    this.timeline = timeline;
  }

  /** Returns the number of frames checked. */
  public static long checkFrames(Timeline timeline, Trace trace) {
    var check = new FrameCheck(timeline);
    long frameCount = 0;
    for (Delivery delivery : trace.listDeliveries(timeline.getRoomId())) {
      ReplayedRoom state = timeline.getStateAt(delivery.journalSize());
      DeployCheck.checkDelivery(timeline, delivery, state);
      if (delivery.message() instanceof Message.Frame frame) {
        check.checkFrame(delivery, frame, state);
        frameCount++;
      } else if (delivery.isUnavailable() && !check.mayBeUnavailable(delivery, trace)) {
        throw new InvariantViolation(
            Invariant.NO_ENGINE_ERROR,
            state.position(),
            "The room replied UNAVAILABLE while the store was working. See the log for the cause.");
      }
    }
    return frameCount;
  }

  /**
   * A join that claims an inventory also depends on another room, and may be refused while the
   * store works. A room that fails closes its channels instead, with no command id.
   */
  private boolean mayBeUnavailable(Delivery delivery, Trace trace) {
    // The join that a room's creation implies is not in the trace.
    return delivery.server().mayBeUnavailable()
        || (timeline.getDefinition().getEconomy().isPresent()
            && delivery
                .findRepliedCommand()
                .filter(
                    key -> trace.findCommand(key).map(Command.Join.class::isInstance).orElse(true))
                .isPresent());
  }

  private void checkFrame(Delivery delivery, Message.Frame frame, ReplayedRoom state) {
    ChannelId channel = delivery.channel();
    if (frame.withoutTiming().equals(Message.Frame.EMPTY) && !clientStates.containsKey(channel)) {
      return;
    }
    Optional<Integer> seat = channel.playerId().flatMap(state::findSeat);
    Optional<Match> runningMatch = state.match().filter(_ -> state.endEntry().isEmpty());
    ClientState previous = clientStates.getOrDefault(channel, INITIAL_CLIENT_STATE);
    var current =
        new ClientState(
            frame.room().or(previous::room),
            frame.withoutTiming().match().or(previous::match),
            runningMatch.flatMap(Match::getDeadline),
            runningMatch.map(each -> each.getAbsenceSchedule().visible()).orElse(List.of()));
    clientStates.put(channel, current);

    String viewer = TraceFormatter.formatViewer(seat);
    if (frame.ack().isEmpty()
        && frame.chat().orElse(List.of()).isEmpty()
        && current.equals(previous)) {
      throw new InvariantViolation(
          Invariant.SECRECY,
          state.position(),
          "A frame with no changes was sent to " + viewer + ".");
    }
    if (!current.room().flatMap(RoomPart::you).equals(seat)) {
      throw new InvariantViolation(
          Invariant.DURABILITY,
          state.position(),
          "A frame sent to " + viewer + " reports a different seat.");
    }
    if (!delivery.server().rulesMissing()) {
      current.match().ifPresent(sent -> checkMatchPart(sent, state, seat));
    }
  }

  /**
   * On a mismatch, finds the seat or position that {@code sent} belongs to, to name the invariant.
   */
  private void checkMatchPart(MatchPart sent, ReplayedRoom state, Optional<Integer> seat) {
    Optional<MatchPart> expected =
        expectedParts.computeIfAbsent(
            new PartKey(state.match(), state.endEntry().isPresent(), seat, sent.held()),
            _ -> renderMatchPart(state, seat, sent.held()));
    if (expected.equals(Optional.of(sent))) {
      return;
    }
    String prefix = "The frame sent to " + TraceFormatter.formatViewer(seat) + " ";
    String diff =
        TraceFormatter.formatDiff(
            "sent",
            MATCH_PART_CODEC.write(sent).json(),
            "replayed",
            expected.map(part -> MATCH_PART_CODEC.write(part).json()).orElse("no match"));
    if (matchesAnySeat(sent, state)) {
      throw new InvariantViolation(
          Invariant.SECRECY, state.position(), prefix + "contains another seat's view." + diff);
    }
    if (expected.isEmpty() || matchesAnyPosition(sent, seat)) {
      throw new InvariantViolation(
          Invariant.DURABILITY,
          state.position(),
          prefix + "matches a different journal position." + diff);
    }
    throw new InvariantViolation(
        Invariant.DETERMINISM,
        state.position(),
        prefix + "differs from the replayed state. " + ReplayCheck.DETERMINISM_HINT + diff);
  }

  private static boolean matchesAnySeat(MatchPart sent, ReplayedRoom state) {
    return state.occupantsBySeat().keySet().stream()
        .anyMatch(seat -> matchesState(sent, state, Optional.of(seat)));
  }

  private boolean matchesAnyPosition(MatchPart sent, Optional<Integer> seat) {
    return timeline.getStates().stream()
        .filter(state -> seat.map(state.occupantsBySeat()::containsKey).orElse(true))
        .anyMatch(state -> matchesState(sent, state, seat));
  }

  private static boolean matchesState(MatchPart sent, ReplayedRoom state, Optional<Integer> seat) {
    return state.match().filter(match -> seat.orElse(-1) < match.getNextSeat()).isPresent()
        && renderMatchPart(state, seat, sent.held()).equals(Optional.of(sent));
  }

  private static Optional<MatchPart> renderMatchPart(
      ReplayedRoom state, Optional<Integer> seat, boolean held) {
    return state
        .endEntry()
        .map(end -> end.toMatchPart(seat))
        .or(() ->
            state
                .match()
                .map(match ->
                    match
                        .renderView(seat)
                        .toMatchPart(match.getTurn(), held)
                        .withAbsences(
                            Lists.map(
                                match.getAbsenceSchedule().visible(),
                                absence ->
                                    new AbsencePart(absence.seat(), 0, absence.replaced())))));
  }
}
