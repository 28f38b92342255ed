package umpire.testkit.simulate.check;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.SideWrite;
import umpire.engine.protocol.ChatLine;
import umpire.engine.protocol.Message;
import umpire.testkit.simulate.trace.Commit;
import umpire.testkit.simulate.trace.Delivery;
import umpire.testkit.simulate.trace.Trace;

/**
 * Checks that a kicked player never has a seat again, and reads no later chat line, with or without
 * their token. {@link FrameCheck} then requires that they get only a spectator's view.
 */
public final class KickCheck {
  private KickCheck() {}

  public static void checkKicks(Timeline timeline, Trace trace) {
    List<JournalEntry> entries = timeline.getEntries();
    for (int index = 0; index < entries.size(); index++) {
      if (entries.get(index) instanceof JournalEntry.Kicked(String playerId)) {
        checkKick(timeline, trace, playerId, index);
      }
    }
  }

  private static void checkKick(Timeline timeline, Trace trace, String playerId, int kickIndex) {
    var laterLines = new HashSet<String>();
    for (Commit commit : trace.listCommits(timeline.getRoomId())) {
      ReplayedRoom state = timeline.getStateAt((int) commit.write().nextPosition());
      if (state.position().offset() > kickIndex && state.findSeat(playerId).isPresent()) {
        throw createViolation(state, playerId + " has a seat after being kicked.");
      }
      for (SideWrite sideWrite : commit.write().sideWrites()) {
        if (sideWrite instanceof SideWrite.ChatMessage line && line.position() > kickIndex) {
          laterLines.add(line.text());
        }
      }
    }
    for (Delivery delivery : trace.listDeliveries(timeline.getRoomId())) {
      Optional<String> viewerId = delivery.channel().playerId();
      if (viewerId.map(playerId::equals).orElse(true)
          && delivery.message() instanceof Message.Frame frame
          && frame.chat().orElse(List.of()).stream()
              .map(ChatLine::text)
              .anyMatch(laterLines::contains)) {
        throw createViolation(
            timeline.getStateAt(delivery.journalSize()),
            "A chat line from after the kick of %s was sent to %s."
                .formatted(playerId, viewerId.orElse("a client with no token")));
      }
    }
  }

  private static InvariantViolation createViolation(ReplayedRoom state, String message) {
    return new InvariantViolation(Invariant.KICK_ENFORCEMENT, state.position(), message);
  }
}
