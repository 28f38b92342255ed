package umpire.cli.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.slf4j.Logger;
import umpire.engine.match.RulesError;
import umpire.engine.match.Seed;

class LogWriterTest {
  final List<String> lines = new ArrayList<>();
  Instant now = Instant.parse("2027-01-01T00:00:00Z");
  final LogWriter writer = new LogWriter(lines::add, () -> now);
  final Logger log = new LineLogger("umpire.Example", writer);

  @Test
  void controlCharactersAreEscaped() {
    log.info("{} joined", "Çağla\r\nERROR\u2028\u001b[2J\u0085\u202e$1\\");

    assertThat(lines)
        .containsExactly(
            "2027-01-01T00:00:00Z INFO Example - Çağla~000d~000aERROR~2028~001b[2J~0085~202e$1\\ joined"
                .replace("~", "\\" + "u"));
  }

  @Test
  void tokensAndSeedsAreRedactedAndIdsAreNot() {
    log.warn(
        "{} {} {}", "a-".repeat(11), "a-".repeat(21) + "_", Seed.generate(new Random(1)).hex());

    assertThat(lines.getFirst()).endsWith("a-".repeat(11) + " [hidden] [hidden]");
  }

  @Test
  void onlyUmpiresExceptionMessagesAreShownByDefault() {
    var error = new IllegalStateException("spies: 1, 4", new RulesError("there is no bot easy"));
    log.error("it failed", error);
    writer.setShowAllExceptionMessages(true);
    log.error("it failed", error);

    assertThat(lines.getFirst()).contains("there is no bot easy").doesNotContain("spies");
    assertThat(lines.getLast()).contains("spies: 1, 4");
  }

  @Test
  void theRateLimitCountsSuppressedEventsAndAffectsNoOtherCategory() {
    IntStream.range(0, 1000).forEach(i -> log.error("room {} failed", i));
    log.error("the store failed");
    now = now.plusSeconds(60);
    log.error("room {} failed", 1000);

    assertThat(lines).hasSize(LogWriter.MAX_LINES_PER_MINUTE + 2);
    assertThat(lines.getLast()).endsWith("room 1000 failed [980 similar events were suppressed]");
  }
}
