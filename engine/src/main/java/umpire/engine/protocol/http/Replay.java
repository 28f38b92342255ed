package umpire.engine.protocol.http;

import java.util.List;
import java.util.Optional;
import umpire.engine.protocol.MatchPart;

/**
 * A finished match, step by step, as one viewer saw it.
 *
 * @param version the version of the game under which the match ended
 * @param unavailable present, with the reason, if {@code frames} has only the final view
 */
public record Replay(List<MatchPart> frames, int version, Optional<String> unavailable) {}
