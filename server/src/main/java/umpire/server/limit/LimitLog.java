package umpire.server.limit;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import umpire.engine.spi.EventLoop;

/**
 * Records which addresses have recently reached which limit, for the log and the admin page. Any
 * thread may use it.
 */
public final class LimitLog {
  private static final Logger LOG = LoggerFactory.getLogger(LimitLog.class);

  /** An entry is listed for this long after its first refusal, and is then logged again. */
  private static final Duration RETENTION = Duration.ofMinutes(10);

  private static final int MAX_ENTRY_COUNT = 100;

  /** One address at one limit. */
  public record Entry(String address, String limitName, long refusalCount) {}

  private record Key(String addressKey, String limitName) {}

  private final Cache<Key, LongAdder> refusalCounts;

  public LimitLog(EventLoop clock) {
    refusalCounts =
        Caffeine.newBuilder()
            .maximumSize(MAX_ENTRY_COUNT)
            .expireAfterWrite(RETENTION)
            .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.now()))
            .executor(Runnable::run)
            .build();
  }

  /** Records a refusal. {@code limitName} is a plural noun phrase that follows "too many". */
  public void recordRefusal(String addressKey, String limitName) {
    refusalCounts
        .get(
            new Key(addressKey, limitName),
            _ -> {
              LOG.warn(
                  "refusing {}: too many {}", ClientAddresses.formatKey(addressKey), limitName);
              return new LongAdder();
            })
        .increment();
  }

  /** Lists the entries, those with the most refusals first. */
  public List<Entry> listEntries() {
    return refusalCounts.asMap().entrySet().stream()
        .map(entry ->
            new Entry(
                ClientAddresses.formatKey(entry.getKey().addressKey()),
                entry.getKey().limitName(),
                entry.getValue().sum()))
        .sorted(Comparator.comparingLong(Entry::refusalCount).reversed())
        .toList();
  }
}
