package umpire.engine.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.SortedMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditedFileTest {
  enum Bonus {
    MELEE_DEFENCE
  }

  record Item(String name, String colour, int value, SortedMap<Bonus, Integer> bonuses) {}

  private static final JsonCodec<Item> CODEC = JsonCodec.of(Item.class);
  private static final String CLEAN =
      """
      {
        "name": "Épée",
        "colour": "red",
        "value": 2500,
        "bonuses": {"melee-defence": 82}
      }
      """;

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void byteOrderMarkLineEndsAndCodeFenceChangeNothing(String encoding) {
    byte[] file =
        ("\uFEFF```json\n" + CLEAN + "```\n")
            .replace("\n", "\r\n")
            .getBytes(Charset.forName(encoding));

    assertThat(CODEC.parseFile(file)).isEqualTo(CODEC.parseFile(CLEAN.getBytes(UTF_8)));
  }

  @Test
  void anotherEncodingIsReportedWithItsLine() {
    assertThatThrownBy(() -> CODEC.parseFile(CLEAN.getBytes(Charset.forName("windows-1252"))))
        .hasMessage("line 2: the text is in another encoding; save the file as UTF-8");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          82            | +82                   | 5 | no plus sign
          2500          | 2,500                 | 4 | no comma
          2500          | 025                   | 4 | no leading zero
          2500,         | 2500, // in coins     | 4 | no comments
          2500,         | 2500                  | 5 | a comma, a colon
          82}           | 82,}                  | 5 | remove the comma
          82}           | 82                    | 7 | it ends before
          "red"         | \u201cred\u201d       | 3 | straight double quotes
          "red"         | 'red'                 | 3 | straight double quotes
          : 2500        | :\u00a02500           | 4 | invisible character
          "colour"      | "color"               | 3 | color is not a known field; the fields are: name, colour
          melee-defence | melee-defense         | 5 | is "melee-defense", but must be one of: melee-defence
          "value"       | "value": 1, "value"   | 4 | "value" is repeated
          Épée          | Ax\\u001b[2J          | 2 | name must have no control character
          Épée          | Ax\\u0000             | 2 | name must have no control character
          """)
  void errorNamesItsLineAndCause(
      String original, String typed, int expectedLine, String expectedCause) {
    assertThatThrownBy(() -> CODEC.parseFile(CLEAN.replace(original, typed).getBytes(UTF_8)))
        .hasMessageStartingWith("line " + expectedLine + ",")
        .hasMessageContaining(expectedCause)
        .hasMessageNotContaining("Feature");
  }

  @Test
  void repeatedMapKeyInACommandIsRefused() {
    assertThatThrownBy(
            () -> CODEC.parse(CLEAN.replace("82}", "82, \"melee-defence\": 1}").getBytes(UTF_8)))
        .hasMessage("bonuses.melee-defence is repeated");
  }
}
