package umpire.engine.version;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.security.MessageDigest;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.stream.Stream;
import umpire.engine.protocol.Ids;

/**
 * Identifies a game's code by a hash of its class and of each class that it refers to, directly or
 * not, except those of the JDK and of Umpire's API. A rebuild of the same source has the same
 * fingerprint, and so does a release that changes only other games.
 */
public final class CodeFingerprint {
  private static final int LENGTH_BYTES = 8;
  private static final ClassValue<String> FINGERPRINTS =
      new ClassValue<>() {
        @Override
        protected String computeValue(Class<?> gameClass) {
          return computeFingerprint(gameClass);
        }
      };

  private CodeFingerprint() {}

  public static String getFingerprint(Class<?> gameClass) {
    return FINGERPRINTS.get(gameClass);
  }

  public static String combineFingerprints(SortedSet<String> fingerprints) {
    return formatHash(Ids.sha256(String.join(" ", fingerprints).getBytes(UTF_8)));
  }

  private static String computeFingerprint(Class<?> gameClass) {
    MessageDigest digest = Ids.newSha256();
    var pendingNames = new ArrayDeque<>(List.of(gameClass.getName().replace('.', '/')));
    var seenNames = new HashSet<>(pendingNames);
    while (!pendingNames.isEmpty()) {
      readClassFile(gameClass.getClassLoader(), pendingNames.remove())
          .ifPresent(bytes -> {
            digest.update(bytes);
            for (PoolEntry entry : ClassFile.of().parse(bytes).constantPool()) {
              if (entry instanceof ClassEntry type
                  && isGameCode(type.asInternalName())
                  && seenNames.add(type.asInternalName())) {
                pendingNames.add(type.asInternalName());
              }
            }
          });
    }
    return formatHash(digest.digest());
  }

  private static boolean isGameCode(String internalName) {
    return Stream.of("[", "java/", "javax/", "umpire/api/").noneMatch(internalName::startsWith);
  }

  /** Returns empty for a class with no file, such as a library's optional dependency. */
  private static Optional<byte[]> readClassFile(ClassLoader loader, String internalName) {
    try (InputStream in = loader.getResourceAsStream(internalName + ".class")) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String formatHash(byte[] hash) {
    return HexFormat.of().formatHex(hash, 0, LENGTH_BYTES);
  }
}
