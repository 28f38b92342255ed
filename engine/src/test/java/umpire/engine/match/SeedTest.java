package umpire.engine.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The expected values come from Python's hashlib and hmac, by the definitions in the Javadoc. */
class SeedTest {
  private final Seed seed = new Seed("01".repeat(32));

  @Test
  void theCommitmentIsTheHashOfTheSeedsBytes() {
    assertThat(seed.computeCommitment())
        .isEqualTo("72cd6e8422c407fb6d098690f1130b7ded7ec2f7f5e1d30bd9d521f015363793");
    assertThat(seed.toString()).doesNotContain("01");
  }

  @Test
  void streamsAreTheSameOnEveryMachine() {
    assertThat(LongStream.generate(seed.createRulesChance(3)::bits).limit(5))
        .containsExactly(
            -1096987843354285549L,
            7826819234231479982L,
            3217257425489301689L,
            -4164241963608026719L,
            -7872436573035149421L);
    assertThat(seed.createBotChance(1, 3).bits()).isEqualTo(294989670655297529L);
  }

  @Test
  void aShuffleIsTheSameOnEveryMachine() {
    assertThat(seed.createRulesChance(3).shuffle(List.of(0, 1, 2, 3, 4, 5)))
        .containsExactly(3, 2, 4, 0, 5, 1);
  }
}
