package umpire.cli.scaffold;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import umpire.api.Require;

/** A new game's display title, its id in URLs, and the last segment of its Java package. */
public record GameName(String title, String id, String javaPackage) {
  private static final Pattern LOWERCASE_INITIAL = Pattern.compile("(?<![^ ])\\p{Ll}");

  /** {@code Gizli Sayı}, {@code gizli_sayı} and {@code GizliSayı} all give {@code gizli-sayi}. */
  public static GameName fromDirectoryName(String directoryName) {
    String words =
        Normalizer.normalize(directoryName, Normalizer.Form.NFC)
            .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ")
            .replaceAll("[^\\p{L}\\p{M}\\p{N}'’]+", " ")
            .strip();
    String id =
        Normalizer.normalize(words.toUpperCase(Locale.ROOT), Normalizer.Form.NFKD)
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9 ]", "")
            .strip()
            .replaceAll(" +", "-");
    Require.that(
        !id.isEmpty(),
        "the directory's name becomes the game's id, so it needs a Latin letter or a digit: "
            + directoryName);
    String title =
        LOWERCASE_INITIAL
            .matcher(words)
            .replaceAll(initial -> initial.group().toUpperCase(Locale.ROOT));
    String identifier = id.replace("-", "");
    return new GameName(
        title, id, SourceVersion.isName(identifier) ? identifier : "game" + identifier);
  }
}
