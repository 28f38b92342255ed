package umpire.engine.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextSanitizerTest {
  @ParameterizedTest
  @ValueSource(ints = {0xfff9, 0x13430, 0x13441, 0x1d159, 0x3164})
  void invisibleCharacterIsRemovedAndIsNoNameAlone(int codePoint) {
    String character = Character.toString(codePoint);

    assertThat(TextSanitizer.sanitize("name", "A" + character + "da", 20)).isEqualTo("Ada");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> TextSanitizer.sanitize("name", character, 20));
  }
}
