package umpire.engine.match;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import umpire.api.Absence;
import umpire.api.Economy;
import umpire.api.Game;
import umpire.api.Manifest;
import umpire.api.Secret;
import umpire.api.World;
import umpire.engine.fixture.JoinLogGame;
import umpire.engine.fixture.MarketGame;
import umpire.engine.fixture.VoteGame;

class GameCatalogTest {
  record SecretProfile(Secret<String> card) {}

  static final class SecretProfileGame extends JoinLogGame
      implements Economy<List<String>, SecretProfile, JoinLogGame.Options> {
    @Override
    public boolean isSettled(List<String> log, int seat) {
      return true;
    }
  }

  private static MarketGame createMarketGame(UnaryOperator<Manifest> editManifest) {
    return new MarketGame(1) {
      @Override
      public Manifest manifest() {
        return editManifest.apply(super.manifest());
      }
    };
  }

  static Stream<Arguments> listInvalidGames() {
    var unknownResident = new World(false, List.of("unknown"));
    var replacedByBot = new Absence.Replaced(Duration.ZERO, MarketGame.BOT_LEVEL);
    return Stream.of(
        Arguments.of(
            new SecretProfileGame(), "only the state may hold a Secret, not SecretProfile.card"),
        Arguments.of(createMarketGame(_ -> VoteGame.createManifest(2)), "needs open seating"),
        Arguments.of(
            createMarketGame(manifest -> manifest.withWorld(unknownResident)), "no bot unknown"),
        Arguments.of(
            createMarketGame(manifest -> manifest.withAbsence(replacedByBot)),
            "a bot owns nothing"));
  }

  @ParameterizedTest
  @MethodSource("listInvalidGames")
  void invalidGameIsRejected(Game<?, ?, ?, ?> game, String expectedReason) {
    assertThatThrownBy(() -> new GameCatalog(List.of(game)))
        .hasMessageContainingAll("can't be used", expectedReason);
  }
}
