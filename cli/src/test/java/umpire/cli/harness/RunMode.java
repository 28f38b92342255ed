package umpire.cli.harness;

/**
 * The reliability tests have a short run in {@code ./check}, and a long one in {@code ./ordeal}.
 */
public final class RunMode {
  public static final long SEED = Long.getLong("ordeal.seed", 1);

  private RunMode() {}

  public static boolean isLong() {
    return Boolean.getBoolean("ordeal.long");
  }

  public static <T> T select(T shortValue, T longValue) {
    return isLong() ? longValue : shortValue;
  }
}
