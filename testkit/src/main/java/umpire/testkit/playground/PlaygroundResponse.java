package umpire.testkit.playground;

import java.util.Optional;

/**
 * The response to a {@link PlaygroundRequest}.
 *
 * @param build an id that changes whenever the games are reloaded
 * @param snapshot empty for a {@link PlaygroundRequest.Build}
 */
public record PlaygroundResponse(String build, Optional<Snapshot> snapshot) {}
