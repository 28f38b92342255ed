package umpire.engine.journal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import umpire.api.Event;
import umpire.api.Secret;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.RawJson;

/** Stores hold these lines, so a change here needs a migration. */
class JournalFormatTest {
  private static final String STORED =
      """
      {"type":"configured","game":"g","options":{"n":1},"locked":false}
      {"type":"seated","seat":0,"occupant":{"type":"person","player":"p","since":1,"wins":2,"online":true,"rematch":false}}
      {"type":"seated","seat":1,"occupant":{"type":"robot","level":"easy","wins":0}}
      {"type":"vacated","seat":1}
      {"type":"barred","player":"q"}
      {"type":"paired"}
      {"type":"accepted","player":"p","command":"c1"}
      {"type":"started","position":6,"setup":{"id":"m","game":"g","version":1,"number":1,"options":{},"seed":{"hex":"00"},"seats":2,"turn":1,"rated":true},"world":false}
      {"type":"happened","at":1,"event":{"type":"moved","seat":0,"move":{"x":1.50}}}
      {"type":"happened","at":2,"event":{"type":"timeUp"}}
      {"type":"happened","at":3,"event":{"type":"presence","seat":0,"online":false}}
      {"type":"happened","at":4,"event":{"type":"joined","seat":2}}
      {"type":"happened","at":5,"event":{"type":"joined","seat":3,"move":[1],"belongings":{"holdings":{"coins":5},"saved":{"hat":true}}}}
      {"type":"happened","at":6,"event":{"type":"botSeated","seat":1}}
      {"type":"happened","at":7,"event":{"type":"left","seat":1}}
      {"type":"happened","at":7,"event":{"type":"stranded","seat":0}}
      {"type":"chained","hash":"00"}
      {"type":"reached","checkpoint":{"position":7,"at":7,"turn":2,"seats":4,"state":{}}}
      {"type":"ended","outcome":{"winners":[0],"reason":"won"},"turn":3,"players":{"0":"p"},"views":{"0":{}},"publicView":{},"hash":"00"}
      {"type":"released","player":"p"}
      {"type":"commandsCheckpoint","player":"p","hashes":"AAAAAAAAAAE="}
      {"type":"started","position":6,"setup":{"id":"m","game":"g","version":1,"number":1,"options":{},"seed":{"hex":"00"},"seats":2,"turn":1,"rated":true},"world":false,"rules":{"version":1,"fingerprint":"0a","disclosed":true},"digest":-5}
      {"type":"happened","at":2,"event":{"type":"timeUp"},"digest":12}
      {"type":"matchUpgraded","rules":{"version":2,"fingerprint":"0b","disclosed":false}}
      {"type":"displaced","person":{"type":"person","player":"p","since":1,"wins":2,"online":false,"rematch":false,"number":2}}
      {"type":"departed","seat":1,"occupant":{"type":"robot","level":"easy","wins":0,"number":3}}
      {"type":"startDeferred","deferred":true}
      {"type":"reached","checkpoint":{"position":7,"at":7,"turn":2,"seats":2,"state":{},"attendance":{"attendance":{"people":[0,1],"offlineSince":{"1":5}},"usageBySeat":{"1":{"graceMs":30,"replaced":false,"usedMs":2,"since":5}},"unmovedSeats":[1]}}}
      {"type":"reopened"}
      {"type":"closed"}
      """;

  private final List<JournalEntry> entries = new EncodedEntries(STORED.getBytes(UTF_8)).decode();

  @Test
  void storedLinesAreReadAndWrittenUnchanged() {
    assertThat(new String(EncodedEntries.encode(entries).getBytes(), UTF_8)).isEqualTo(STORED);
  }

  @Test
  void storedLinesCoverEveryEntryAndEvent() {
    Stream<Object> events =
        entries.stream()
            .flatMap(e ->
                e instanceof JournalEntry.MatchEvent h ? Stream.of(h.event()) : Stream.empty());

    assertThat(Stream.concat(entries.stream(), events).<Class<?>>map(Object::getClass))
        .contains(JournalEntry.class.getPermittedSubclasses())
        .contains(Event.class.getPermittedSubclasses());
  }

  record Hand(Secret<String> card) {}

  @Test
  void aSnapshotStoresASecretWithTheSeatsThatKnowIt() {
    var stored = new RawJson("{\"card\":{\"value\":\"ace\",\"knownBy\":[1],\"revealed\":false}}");
    JsonCodec<Hand> hands = JsonCodec.of(Hand.class);

    assertThat(hands.write(hands.read(stored))).isEqualTo(stored);
  }
}
