package umpire.engine.match;

import java.util.Optional;
import umpire.engine.json.RawJson;
import umpire.engine.protocol.MatchPart;

/**
 * One viewer's view of a match, encoded.
 *
 * @param awaited whether the game awaits this viewer's move
 */
public record RenderedView(RawJson json, boolean awaited) {
  /** Returns the match part of a frame, without the time left. */
  public MatchPart toMatchPart(long turn, boolean clockPaused) {
    return new MatchPart(
        turn, awaited, Optional.empty(), clockPaused, Optional.of(json), Optional.empty());
  }
}
