package umpire.engine.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import umpire.api.Game;
import umpire.engine.fixture.PotGames.Bet;
import umpire.engine.fixture.PotGames.Original;
import umpire.engine.fixture.PotGames.Pot;
import umpire.engine.fixture.PotGames.Raked;
import umpire.engine.fixture.PotGames.WithBonus;
import umpire.engine.journal.EncodedEntries;
import umpire.engine.journal.GameVersion;
import umpire.engine.journal.JournalEntry;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.Match;
import umpire.testkit.Table;

/** A match with a bet of 10 and its end, as format 1 stored it: with no digest or checkpoint. */
class Format1ReplayTest {
  private final List<JournalEntry> entries = playMatch();
  private final JournalEntry.MatchStarted start =
      (JournalEntry.MatchStarted)
          entries.stream()
              .filter(JournalEntry.MatchStarted.class::isInstance)
              .findFirst()
              .orElseThrow();

  private static List<JournalEntry> playMatch() {
    Table<?, Bet, Pot> table = Table.of(new Original());
    table.start("Ada", "Bo").getFirst().plays(new Bet(10)).plays(new Bet(0));
    String lines =
        new String(
            EncodedEntries.encode(table.server().getStore().getJournal(table.id())).getBytes(),
            UTF_8);
    return new EncodedEntries(
            lines.replaceAll(",\"digest\":-?\\d+|,\"rules\":\\{.*?}", "").getBytes(UTF_8))
        .decode();
  }

  private Match restoreMatch(Game<?, ?, ?, ?> game) {
    return new MatchRestorer(new GameCatalog(List.of(game)), new GameVersion("pot", 1))
        .restoreMatch(start, entries);
  }

  @Test
  void anotherVersionReplaysItsEventsOnlyIfItDeclaresTheSameRules() {
    assertThatThrownBy(() -> restoreMatch(new WithBonus(2, WithBonus.MIGRATION)))
        .isInstanceOf(SuspensionException.class)
        .hasMessageContaining("0.1.0");
    assertThat(restoreMatch(new WithBonus(2, WithBonus.MIGRATION.withSameRules())).getEventCount())
        .isEqualTo(2);
  }

  @Test
  void replayIsCheckedAgainstTheFinalViews() {
    var replayer = new MatchReplayer(start.setup().id(), EncodedEntries.encode(entries));

    assertThat(
            replayer
                .buildReplay(new GameCatalog(List.of(new Original())), Optional.empty())
                .frames())
        .hasSize(3);
    assertThat(
            replayer
                .buildReplay(new GameCatalog(List.of(new Raked(1))), Optional.empty())
                .unavailable())
        .isPresent();
  }
}
