package umpire.engine.match;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.random.RandomGenerator;
import umpire.api.Chance;
import umpire.engine.protocol.Ids;

/**
 * The 256 random bits that determine all of a match's chance. It reveals every secret of the match.
 */
public record Seed(String hex) {

  public static Seed generate(RandomGenerator random) {
    byte[] bytes = new byte[32];
    random.nextBytes(bytes);
    return new Seed(HexFormat.of().formatHex(bytes));
  }

  /**
   * Returns the seed's SHA-256, which players get before play, so that a changed seed is detected.
   */
  public String computeCommitment() {
    return HexFormat.of().formatHex(Ids.sha256(HexFormat.of().parseHex(hex)));
  }

  /** Creates the random stream for the event at {@code position}; the start has position 0. */
  Chance createRulesChance(long position) {
    return createChance("rules/" + position);
  }

  Chance createBotChance(int seat, long position) {
    return createChance("bot/" + seat + "/" + position);
  }

  /** Block n of a stream is HMAC-SHA256(seed, "name/n"), read as four big-endian longs. */
  private Chance createChance(String name) {
    return new Chance() {
      private ByteBuffer block = ByteBuffer.allocate(0);
      private int blockCount;

      @Override
      public long bits() {
        if (!block.hasRemaining()) {
          block = ByteBuffer.wrap(Hmac.sign(hex, name + "/" + blockCount++));
        }
        return block.getLong();
      }
    };
  }

  @Override
  public String toString() {
    return "Seed";
  }
}
