package umpire.engine.room.broadcast;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import umpire.engine.match.RulesError;
import umpire.engine.protocol.ChatLine;

/**
 * What one frame tells a viewer.
 *
 * @param before the viewer's state so far, or null for a full frame
 * @param chat the lines to send
 */
record FrameContent(
    Optional<String> ack,
    @Nullable ViewerState before,
    ViewerState after,
    Optional<List<ChatLine>> chat) {
  /** Whether the frame needs a room part. */
  boolean hasRoomChanged() {
    return before == null || !before.room().equals(after.room());
  }

  /**
   * Whether the frame needs a match part.
   *
   * @throws RulesError if comparing two views fails
   */
  boolean hasMatchChanged() {
    ViewerState.MatchState match = after.match();
    if (match == null || before == null) {
      return match != null;
    }
    ViewerState.MatchState previous = before.match();
    return match instanceof ViewerState.Running running
        ? running.game().guard(() -> !match.equals(previous))
        : !match.equals(previous);
  }

  /** Returns the previous match, if the new view can be sent as a difference from its view. */
  ViewerState.@Nullable Running findDeltaBase() {
    return before != null
            && before.match() instanceof ViewerState.Running previous
            && after.match() instanceof ViewerState.Running current
            && previous.game().equals(current.game())
        ? previous
        : null;
  }
}
