package umpire.engine.json;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import umpire.api.GameFactory;
import umpire.api.Lists;
import umpire.api.Require;

/**
 * Reads games' JSON files from an operator's directory, or else from {@code manifests/} on the
 * class path. Each error is an {@link IllegalArgumentException} that names the file, the position
 * and the cause.
 */
public final class ManifestFiles implements GameFactory.Manifests {
  private final Optional<Path> directory;
  private final ClassLoader classLoader;
  private final SortedSet<String> requestedNames;

  public ManifestFiles(Optional<Path> directory, ClassLoader classLoader) {
    this(directory, classLoader, new TreeSet<>());
  }

  private ManifestFiles(
      Optional<Path> directory, ClassLoader classLoader, SortedSet<String> requestedNames) {
    directory.ifPresent(
        path -> Require.that(Files.isDirectory(path), path + " is not a directory"));
    this.directory = directory;
    this.classLoader = classLoader;
    this.requestedNames = requestedNames;
  }

  /**
   * Returns a reader of the files that {@code otherLoader} bundles. Its reads also count for this
   * object's {@link #requireAllUsed}.
   */
  public ManifestFiles withClassLoader(ClassLoader otherLoader) {
    return new ManifestFiles(directory, otherLoader, requestedNames);
  }

  @Override
  public <T, R> R read(String name, Class<T> type, Function<T, R> converter) {
    requestedNames.add(name);
    Optional<Path> overridePath = directory.map(path -> path.resolve(name)).filter(Files::exists);
    String file = overridePath.map(Path::toString).orElse("the bundled " + name);
    try (InputStream in =
        overridePath.isPresent()
            ? Files.newInputStream(overridePath.get())
            : classLoader.getResourceAsStream("manifests/" + name)) {
      Require.that(in != null, "there is no such file");
      return converter.apply(JsonCodec.of(type).parseFile(requireNonNull(in).readAllBytes()));
    } catch (IOException e) {
      throw new IllegalArgumentException(file + ": it can't be read (" + e + ")", e);
    } catch (IllegalArgumentException | InvalidJsonException e) {
      throw new IllegalArgumentException(file + ": " + e.getMessage(), e);
    }
  }

  /**
   * Rejects a JSON file that no game has read, because a misplaced file would be silently ignored.
   */
  public void requireAllUsed() {
    if (directory.isEmpty()) {
      return;
    }
    List<Path> expectedPaths = Lists.map(List.copyOf(requestedNames), directory.get()::resolve);
    String names = "; the manifests are " + String.join(", ", requestedNames);
    try (Stream<Path> files = Files.walk(directory.get(), 2)) {
      files
          .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".json"))
          .forEach(file ->
              Require.that(expectedPaths.contains(file), file + ": no game reads it" + names));
    } catch (IOException | UncheckedIOException e) {
      throw new IllegalArgumentException(directory.get() + ": it can't be read (" + e + ")", e);
    }
    Require.that(
        expectedPaths.stream().anyMatch(Files::exists),
        directory.get() + " replaces nothing" + names);
  }
}
