package umpire.engine.protocol.http;

import java.util.List;
import java.util.Optional;

/**
 * One page of a player's matches, the newest first.
 *
 * @param next an opaque cursor for the following page, if there is one
 */
public record PastMatches(List<PastMatch> matches, Optional<String> next) {}
