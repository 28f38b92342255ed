package umpire.testkit.fake;

import java.util.random.RandomGenerator;

/** The delays that a {@link FakeServer} adds. Each is 0 unless it is overridden. */
interface Jitter {
  Jitter NONE = new Jitter() {};

  /** Returns how late every timer of the next process fires. */
  default long nextTimerDelayMs() {
    return 0;
  }

  /** Returns the minimum interval between the commits of the next process. */
  default long nextCommitIntervalMs() {
    return 0;
  }

  /** Returns how long a bot takes to compute its next move. */
  default long nextBotDelayMs() {
    return 0;
  }

  /** Returns how long a client takes to detect a restart. */
  default long nextReconnectDelayMs() {
    return 0;
  }

  static Jitter drawnFrom(RandomGenerator random) {
    return new Jitter() {
      @Override
      public long nextTimerDelayMs() {
        return random.nextInt(3) == 0 ? 40 : 0;
      }

      @Override
      public long nextCommitIntervalMs() {
        return random.nextBoolean() ? 0 : 5;
      }

      @Override
      public long nextBotDelayMs() {
        return 1L + random.nextInt(100);
      }

      @Override
      public long nextReconnectDelayMs() {
        return random.nextInt(3000);
      }
    };
  }
}
