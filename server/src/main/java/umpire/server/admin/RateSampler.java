package umpire.server.admin;

import java.util.ArrayDeque;
import java.util.Deque;
import umpire.engine.spi.EventLoop;
import umpire.server.metrics.ServerMetrics;

/** Samples the server's counters periodically, to compute their rates over the last minute. */
final class RateSampler {
  private static final long SAMPLE_INTERVAL_MS = 10_000;
  private static final int MAX_SAMPLE_COUNT = 6;

  record Rates(double requestsPerSecond, double commandsPerSecond, double meanCommitMs) {}

  private record Sample(
      long timeMs, long requestCount, long commandCount, long commitCount, long commitTimeMs) {}

  private final ServerMetrics metrics;
  private final EventLoop loop;
  private final Deque<Sample> samples = new ArrayDeque<>();

  RateSampler(ServerMetrics metrics, EventLoop loop) {
    this.metrics = metrics;
    this.loop = loop;
    recordSample();
  }

  synchronized Rates computeRates() {
    Sample oldest = samples.getFirst();
    Sample current = takeSample();
    double elapsedSeconds = Math.max(1, current.timeMs() - oldest.timeMs()) / 1000.0;
    return new Rates(
        (current.requestCount() - oldest.requestCount()) / elapsedSeconds,
        (current.commandCount() - oldest.commandCount()) / elapsedSeconds,
        (current.commitTimeMs() - oldest.commitTimeMs())
            / Math.max(1.0, (double) (current.commitCount() - oldest.commitCount())));
  }

  private synchronized void recordSample() {
    if (samples.size() == MAX_SAMPLE_COUNT) {
      samples.removeFirst();
    }
    samples.addLast(takeSample());
    loop.schedule(SAMPLE_INTERVAL_MS, this::recordSample);
  }

  private Sample takeSample() {
    return new Sample(
        loop.now(),
        metrics.getRequestCount(),
        metrics.getCommandCount(),
        metrics.getCommitCount(),
        metrics.getTotalCommitTimeMs());
  }
}
