package umpire.engine.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import umpire.api.Lists;
import umpire.engine.match.Match;
import umpire.engine.match.RenderedView;
import umpire.engine.protocol.MatchPart;

/** Builds a replay from each change in one viewer's view, with the time that was then left. */
public final class ReplayBuilder {
  private final List<MatchPart> frames = new ArrayList<>();

  public void addState(Match match, RenderedView view) {
    MatchPart part = view.toMatchPart(match.getTurn(), false);
    if (match.getOutcome().isEmpty()
        && (frames.isEmpty() || !frames.getLast().withTimeLeft(Optional.empty()).equals(part))) {
      frames.add(
          part.withTimeLeft(
              match
                  .getDeadline()
                  .map(deadline -> Math.max(0, deadline - match.getLastEventTime()))));
    }
  }

  public List<MatchPart> buildFrames(MatchPart finalPart) {
    return Lists.plus(frames, finalPart);
  }
}
