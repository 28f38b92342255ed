package umpire.engine.spi;

/** Receives the engine's measurements. Every shard's thread calls it, so it must not block. */
public interface EngineMetrics {
  EngineMetrics NONE = new EngineMetrics() {};

  /** Records a group commit that took {@code durationMs} and failed for some of its rooms. */
  default void recordCommit(long durationMs, int failedRoomCount) {}

  /** Records that the rules of {@code game} threw or broke their contract. */
  default void recordRulesError(String game) {}
}
