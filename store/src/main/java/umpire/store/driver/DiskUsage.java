package umpire.store.driver;

import java.util.Optional;

/**
 * The space that a store takes.
 *
 * @param freeBytes the space left on its disk; empty if the database does not tell
 */
public record DiskUsage(long storeBytes, Optional<Long> freeBytes) {}
