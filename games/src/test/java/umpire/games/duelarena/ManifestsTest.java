package umpire.games.duelarena;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import umpire.testkit.GameLoader;

class ManifestsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"UTF-8, true", "UTF-8, false", "UTF-16LE, true", "UTF-16BE, true"})
  void filesSavedOnWindowsAreTheSameGame(Charset charset, boolean mark) throws IOException {
    for (String name : List.of("layout.json", "items.json", "kit.json")) {
      String text =
          (mark ? "\uFEFF" : "") + Yard.bundled(name).replace("\n", "\r\n").replace("  ", "\t");
      Yard.save(folder, name, text.getBytes(charset));
    }
    assertThat(Yard.game(Optional.of(folder)).manifest()).isEqualTo(Yard.GAME.manifest());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          items.json  | "value": 2500      | "value": "a lot"   | line 4, column 83: items[1].value must be a whole number
          items.json  | "value": 2500      | "value": -1        | items[1].value must be from 0 to 100000, not -1
          items.json  | "value": 2500      | "vlaue": 2500      | line 4, column 74: items[1].vlaue is not a known field
          items.json  | "id": "ruby"       | "id": "coins"      | items[1].id repeats coins
          items.json  | "id": "ruby"       | "id": "Ruby"       | items[1].id must be lower-case words
          items.json  | "#d42a4c"          | "red"              | items[1].colour must be like
          items.json  | "family": "whip"   | "family": "flail"  | items[2].family is "flail", but must be one of: fists, whip
          items.json  | "type": "money"    | "type": "gem"      | items[0].type is "gem", but must be one of:
          items.json  | "melee-attack": 82 | "attack": 82       | must be one of: melee-attack
          items.json  | "prayer": 4        | "prayer": -30      | items[4].bonuses.prayer must be from 0 to 1000
          items.json  | "slot": "head"     | "slot": "weapon"   | items[11]: armour can't go in the weapon or ammo slot
          items.json  | "value": 1},       | "value": 1}        | line 4, column 5: not valid JSON
          items.json  | "value": 1}        | "value": 1, "value": 2} | line 3, column 95: "value" is repeated
          kit.json    | "ruby"             | "rubby"            | inventory[1].item: items.json has no rubby
          kit.json    | 100000             | 0                  | inventory[0]: quantity must be
          kit.json    | "quantity": 8      | "quantity": 80     | inventory[8]: it doesn't fit in 28 slots
          kit.json    | "thorn-whip"       | "coins"            | worn[0]: coins can't be worn
          kit.json    | "thorn-whip"       | "raven-longbow"    | worn: a two-handed weapon leaves no hand for a shield
          kit.json    | "wool-cape"        | "gilded-helm"      | worn[3]: gilded-helm needs a slot that is taken
          kit.json    | "restock": [       | "restock": [{"item": "ruby", "quantity": 1}, | restock[0]: ruby is free, so its value must be 0
          layout.json | "width": 90        | "width": 9000      | bounds: width must be from 1 to 256, not 9000
          layout.json | "depth": 135       | "depth": 100       | arenas[2]: it reaches beyond the bounds
          layout.json | "x": 94, "z": 90, "width": 20 | "x": 90, "z": 90, "width": 24 | arenas[1]: its floor or wall overlaps arenas[0]
          layout.json | "x": 80, "z": 94   | "x": 8, "z": 94    | arenas[0]: the spawn or pillar (8, 94) is not on the floor
          layout.json | "x": 102, "z": 60  | "x": 80, "z": 100  | winnersReturn: (80, 100) can't be reached from the lobby's centre
          layout.json | "obstacles": []    | "obstacles": [{"x": 70, "z": 96, "width": 20, "depth": 1}] | arenas[0]: fighters who start at [(80, 94), (80, 110)] can't reach each other
          """)
  void aWrongOneIsRefusedWithTheFileThePlaceAndTheCause(
      String name, String old, String with, String message) {
    assertThatThrownBy(() -> Yard.edited(folder, name, old, with))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageStartingWith(folder.resolve("duel-arena").resolve(name) + ": ")
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "null", "[]"})
  void soIsOneWithNoObjectInIt(String text) {
    assertThatThrownBy(() -> Yard.game(Yard.save(folder, "kit.json", text.getBytes(UTF_8))))
        .hasMessageContaining("kit.json: ")
        .hasMessageEndingWith("it must be one JSON object");
  }

  @Test
  void aFolderThatWouldChangeNothingIsRefused() throws IOException {
    assertThatThrownBy(() -> GameLoader.discoverGames(Optional.of(folder.resolve("absent"))))
        .hasMessageEndingWith("absent is not a directory");
    assertThatThrownBy(() -> GameLoader.discoverGames(Optional.of(folder)))
        .hasMessageContaining("replaces nothing");
    Files.writeString(folder.resolve("kit.json"), Yard.bundled("kit.json"));
    assertThatThrownBy(() -> GameLoader.discoverGames(Optional.of(folder)))
        .hasMessageContaining(
            "kit.json: no game reads it; the manifests are duel-arena/items.json");
  }
}
