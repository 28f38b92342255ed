package umpire.cli.scaffold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameNameTest {
  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '`',
      value = {
        "my-game, My Game, my-game, mygame",
        "MyGame, My Game, my-game, mygame",
        "Gizli_Sayı, Gizli Sayı, gizli-sayi, gizlisayi",
        "Liar's \"poker\" <2>, Liar's Poker 2, liars-poker-2, liarspoker2",
        "2048, 2048, 2048, game2048",
        "switch, Switch, switch, gameswitch"
      })
  void anyDirectoryNameGivesValidIdentifiers(
      String directoryName, String title, String id, String javaPackage) {
    assertThat(GameName.fromDirectoryName(directoryName))
        .isEqualTo(new GameName(title, id, javaPackage));
  }

  @Test
  void aNameWithNoLatinLetterOrDigitIsRejected() {
    assertThatThrownBy(() -> GameName.fromDirectoryName("囲碁"))
        .hasMessageContaining("needs a Latin letter");
  }
}
