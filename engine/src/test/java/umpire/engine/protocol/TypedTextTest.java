package umpire.engine.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import umpire.engine.protocol.http.NewGuest;

/** Names and codes as people type them. */
class TypedTextTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "K7QXM",
        "k7qxm",
        " k7q xm\n",
        "K7-QXM",
        "k7\u2013qxm\u00a0",
        "\uff2b\uff17QXM",
        "\u200eK7QXM"
      })
  void aCodeIgnoresCaseWidthAndSeparators(String typed) {
    assertThat(Ids.parseCode(typed)).contains("K7QXM");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "K7QX", "K7QXMM", "K0QXM", "K7QX%"})
  void otherTextIsNotACode(String typed) {
    assertThat(Ids.parseCode(typed)).isEmpty();
  }

  @Test
  void generatedCodesAndIdsAreValid() {
    var random = new Random(1);
    for (int i = 0; i < 200; i++) {
      String code = Ids.generateCode(random);
      assertThat(Ids.parseCode(code)).contains(code);
      assertThat(Ids.generateId(random)).matches(Ids::isId);
    }
  }

  static Stream<Arguments> names() {
    String family = "\ud83d\udc69\u200d\ud83d\udc69\u200d\ud83d\udc67";
    return Stream.of(
        Arguments.of("  Ada \t Byron\r\n", "Ada Byron"),
        Arguments.of("Zoe\u0308", "Zo\u00eb"),
        Arguments.of("\ufeffA\u200bda\u202e", "Ada"),
        Arguments.of("Ada\u001b[2J", "Ada [2J"),
        Arguments.of("Ada\ud800", "Ada"),
        Arguments.of("<b>Ada</b>", "<b>Ada</b>"),
        Arguments.of("\u0645\u06cc\u200c\u0631\u0627", "\u0645\u06cc\u200c\u0631\u0627"),
        Arguments.of(family.repeat(24), family.repeat(24)));
  }

  @ParameterizedTest
  @MethodSource("names")
  void aNameIsSanitizedAndStaysText(String typed, String expected) {
    assertThat(new NewGuest(typed).name()).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        " \u00a0",
        "\u200b",
        "\u200d",
        "\u3164",
        "\u2800",
        "\u0301",
        "abcdefghijklmnopqrstuvwxy"
      })
  void aNameHas1To24VisibleCharacters(String typed) {
    assertThatThrownBy(() -> new NewGuest(typed))
        .hasMessage("name must have 1 to 24 visible characters");
  }

  @Test
  void aLongRunOfCombiningMarksIsRejected() {
    assertThatThrownBy(() -> new NewGuest("a" + "\u0301".repeat(40)))
        .hasMessageContaining("too many marks");
  }
}
