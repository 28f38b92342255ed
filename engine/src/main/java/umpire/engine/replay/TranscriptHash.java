package umpire.engine.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.HexFormat;
import umpire.api.Event;
import umpire.api.Outcome;
import umpire.engine.json.ByteOutput;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.JsonWriter;
import umpire.engine.json.RawJson;
import umpire.engine.match.MatchSetup;
import umpire.engine.protocol.Ids;
import umpire.engine.protocol.http.Transcript;

/**
 * The running hash of a match: of its setup, then of each event or upgrade, then of its outcome.
 * Each step is the SHA-256 of the previous hash and some compact JSON, so a running match holds
 * only 32 bytes, which a snapshot can store. The first step includes the seed, so a hash does not
 * reveal a move.
 */
public final class TranscriptHash {
  private static final ThreadLocal<MessageDigest> SHA_256 = ThreadLocal.withInitial(Ids::newSha256);
  private static final JsonCodec<Transcript.Timed> EVENT_CODEC =
      JsonCodec.of(Transcript.Timed.class);
  private static final JsonCodec<Outcome> OUTCOME_CODEC = JsonCodec.of(Outcome.class);

  private byte[] hash;

  public TranscriptHash(MatchSetup setup) {
    String header =
        setup.id()
            + " "
            + setup.game()
            + " "
            + setup.version()
            + " "
            + setup.seats()
            + " "
            + setup.number()
            + " "
            + setup.options().json()
            + (setup.rated() ? " rated" : "");
    hash = chainHash(HexFormat.of().parseHex(setup.seed().hex()), header.getBytes(UTF_8));
  }

  /** Continues from the output of {@link #toHex}. */
  public TranscriptHash(String hex) {
    hash = HexFormat.of().parseHex(hex);
  }

  public void addEvent(long at, Event<RawJson> event) {
    try (ByteOutput out = ByteOutput.open()) {
      out.writeBytes(hash);
      JsonWriter.PLAIN.writeValue(out, EVENT_CODEC.getValueType(), new Transcript.Timed(at, event));
      MessageDigest digest = SHA_256.get();
      digest.update(out.toByteBuffer());
      hash = digest.digest();
    }
  }

  public void addUpgrade(int version, String fingerprint) {
    hash = chainHash(hash, ("upgrade " + version + " " + fingerprint).getBytes(UTF_8));
  }

  public String toHex() {
    return HexFormat.of().formatHex(hash);
  }

  /** Returns the hash of the whole match if it ends with {@code outcome}. */
  public String computeFinalHash(Outcome outcome) {
    return HexFormat.of().formatHex(chainHash(hash, OUTCOME_CODEC.writeBytes(outcome)));
  }

  private static byte[] chainHash(byte[] previousHash, byte[] data) {
    MessageDigest digest = SHA_256.get();
    digest.update(previousHash);
    return digest.digest(data);
  }
}
