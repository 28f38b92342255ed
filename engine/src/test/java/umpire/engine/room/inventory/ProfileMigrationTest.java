package umpire.engine.room.inventory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import umpire.api.Migration;
import umpire.engine.fixture.MarketGame;
import umpire.engine.fixture.MarketGame.Move;
import umpire.engine.fixture.MarketGame.Profile;
import umpire.engine.fixture.MarketGame.View;
import umpire.testkit.Player;
import umpire.testkit.Table;

/** Ada saved a profile under version 1, and then left. */
class ProfileMigrationTest {
  record ProfileWithRank(String title, int rank) {}

  private final Table<?, Move, View> table = MarketGame.createTable();
  private final Player<Move, View> ada =
      table.seat("Ada").plays(new Move.SetTitle("duke")).leaves();

  private static MarketGame createVersion2(Migration migration) {
    return new MarketGame(2) {
      @Override
      public List<Migration> migrations() {
        return List.of(migration);
      }
    };
  }

  @Test
  void profileIsMigratedAtTheNextJoinAndASavedOneIsNotMigratedAgain() {
    table.deploy(
        createVersion2(
            Migration.from(1)
                .convert(Profile.class, Profile.class, old -> new Profile("arch" + old.title()))));

    assertThat(ada.joins().view().me().orElseThrow().title()).contains("archduke");
    ada.plays(new Move.SetTitle("earl")).leaves();
    assertThat(ada.joins().view().me().orElseThrow().title()).contains("earl");
  }

  @Test
  void unreadableProfileRefusesTheJoinAndIsKept() {
    table.deploy(
        createVersion2(
            Migration.from(1)
                .convert(ProfileWithRank.class, Profile.class, old -> new Profile(old.title()))));
    assertThat(ada.triesToJoin(Optional.empty())).isEqualTo("SUSPENDED");

    table.deploy(new MarketGame(1));
    assertThat(ada.joins().view().me().orElseThrow().title()).contains("duke");
  }
}
