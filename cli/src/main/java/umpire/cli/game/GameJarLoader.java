package umpire.cli.game;

import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.Enumeration;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import umpire.engine.monitor.BudgetInstrumenter;

/**
 * Loads one game jar, and adds budget checks to its classes. A class that the server also has comes
 * from the server, so that both share the API, except that a jar may hold another version of a
 * built-in game.
 */
final class GameJarLoader extends URLClassLoader {
  private static final String BUILT_IN_GAMES_PREFIX = "umpire/games/";

  static {
    registerAsParallelCapable();
  }

  private final Path jar;
  private final CodeSource codeSource;

  private GameJarLoader(Path jar, URL copy) {
    super(new URL[] {copy}, GameJarLoader.class.getClassLoader());
    this.jar = jar;
    codeSource = new CodeSource(copy, (CodeSigner[]) null);
  }

  /** Copies {@code jar}: classes load lazily, so a build that overwrote it would break matches. */
  static GameJarLoader openJar(Path jar) throws IOException {
    Path copy = Files.createTempFile("umpire-game", ".jar");
    copy.toFile().deleteOnExit();
    return new GameJarLoader(jar, Files.write(copy, Files.readAllBytes(jar)).toUri().toURL());
  }

  @Override
  public @Nullable URL getResource(String path) {
    return isReadFromJarOnly(path) ? findResource(path) : super.getResource(path);
  }

  @Override
  public Enumeration<URL> getResources(String path) throws IOException {
    return isReadFromJarOnly(path) ? findResources(path) : super.getResources(path);
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!isReadFromJarOnly(toClassFilePath(name))) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : findClass(name);
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    URL url = findResource(toClassFilePath(name));
    if (url == null) {
      throw new ClassNotFoundException(name);
    }
    try {
      var connection = (JarURLConnection) url.openConnection();
      definePackageOf(name, connection.getManifest());
      try (InputStream input = connection.getInputStream()) {
        return defineInstrumentedClass(name, input.readAllBytes());
      }
    } catch (IOException e) {
      throw new ClassNotFoundException("cannot read " + name + " from " + jar, e);
    }
  }

  /** A library may read its own version from its package. */
  private synchronized void definePackageOf(String className, @Nullable Manifest manifest) {
    String name = className.substring(0, Math.max(0, className.lastIndexOf('.')));
    if (manifest != null && !name.isEmpty() && getDefinedPackage(name) == null) {
      definePackage(name, manifest, codeSource.getLocation());
    }
  }

  private Class<?> defineInstrumentedClass(String name, byte[] original) {
    byte[] instrumented;
    try {
      instrumented = BudgetInstrumenter.instrumentClass(original);
    } catch (IllegalArgumentException e) {
      // If the class is malformed or too new, the JVM throws an error that says so.
      Class<?> unchecked = defineClass(name, original, 0, original.length, codeSource);
      LoggerFactory.getLogger(GameJarLoader.class)
          .error(
              "cannot add budget checks to {} in {}, so a loop in it cannot be stopped: {}",
              name,
              jar,
              e.getMessage());
      return unchecked;
    }
    return defineClass(name, instrumented, 0, instrumented.length, codeSource);
  }

  private boolean isReadFromJarOnly(String path) {
    return Stream.of("pages/", "manifests/", "META-INF/services/umpire.api.")
            .anyMatch(path::startsWith)
        || (path.startsWith(BUILT_IN_GAMES_PREFIX) && findResource(path) != null);
  }

  private static String toClassFilePath(String className) {
    return className.replace('.', '/') + ".class";
  }
}
