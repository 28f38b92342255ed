package umpire.engine.protocol;

import java.util.List;
import java.util.Optional;
import umpire.api.Lists;
import umpire.api.Outcome;
import umpire.engine.json.RawJson;

/**
 * The part of a frame that shows the match to one viewer.
 *
 * @param turn the value to echo in a move
 * @param held whether the match clock is paused: until players reconnect after a restart, while no
 *     player is online, or while the match is suspended
 * @param view empty if there is a patch, or if the match is suspended or was aborted
 * @param patch an RFC 6902 patch against the socket's previous view, if its hello requested patches
 * @param absences the countdowns of offline players; empty if there is none
 */
public record MatchPart(
    long turn,
    boolean yourMove,
    Optional<Long> timeLeftMs,
    boolean held,
    Optional<RawJson> view,
    Optional<RawJson> patch,
    Optional<Outcome> outcome,
    Optional<List<AbsencePart>> absences) {
  public MatchPart(
      long turn,
      boolean yourMove,
      Optional<Long> timeLeftMs,
      boolean held,
      Optional<RawJson> view,
      Optional<Outcome> outcome) {
    this(turn, yourMove, timeLeftMs, held, view, Optional.empty(), outcome, Optional.empty());
  }

  public MatchPart asPatch(RawJson patch) {
    return new MatchPart(
        turn, yourMove, timeLeftMs, held, Optional.empty(), Optional.of(patch), outcome, absences);
  }

  public MatchPart withTimeLeft(Optional<Long> timeLeftMs) {
    return new MatchPart(turn, yourMove, timeLeftMs, held, view, patch, outcome, absences);
  }

  public MatchPart withAbsences(List<AbsencePart> newAbsences) {
    return new MatchPart(
        turn,
        yourMove,
        timeLeftMs,
        held,
        view,
        patch,
        outcome,
        newAbsences.isEmpty() ? Optional.empty() : Optional.of(newAbsences));
  }

  /** Returns the part without what changes as time passes. */
  public MatchPart withoutTiming() {
    return withTimeLeft(Optional.empty())
        .withAbsences(
            Lists.map(
                absences.orElse(List.of()),
                absence -> new AbsencePart(absence.seat(), 0, absence.replaced())));
  }
}
