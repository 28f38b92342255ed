package umpire.cli.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Code that was written against 0.1.0's Java types still compiles and links. */
class ReleasedSignaturesTest {
  @ParameterizedTest
  @ValueSource(strings = {"api.txt", "documented.txt"})
  void everyReleasedSignatureExists(String fileName) throws Exception {
    List<String> released = readSignatures(fileName);
    List<String> current = listCurrentSignatures(released);

    assertThat(released.stream().filter(line -> !isRequirement(line) && !current.contains(line)))
        .as("signatures in %s that were removed or changed", fileName)
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"api.txt", "documented.txt"})
  void noReleasedInterfaceHasANewAbstractMethod(String fileName) throws Exception {
    List<String> released = readSignatures(fileName);
    List<String> current = listCurrentSignatures(released);

    assertThat(current.stream().filter(line -> isRequirement(line) && !released.contains(line)))
        .as("abstract methods that are not in %s; add a default implementation", fileName)
        .isEmpty();
  }

  private static List<String> readSignatures(String fileName) throws IOException {
    List<String> lines = Files.readAllLines(Release.DIRECTORY.resolve("signatures/" + fileName));
    assertThat(lines).as(fileName).isNotEmpty();
    return lines;
  }

  private static List<String> listCurrentSignatures(List<String> released)
      throws ClassNotFoundException {
    var current = new ArrayList<String>();
    for (String typeName : released.stream().map(line -> line.split(" ")[0]).distinct().toList()) {
      current.addAll(Signatures.listSignatures(typeName));
    }
    return current;
  }

  private static boolean isRequirement(String line) {
    return line.split(" ", 2)[1].startsWith(Signatures.REQUIRES);
  }
}
