package umpire.store.sqlite;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import umpire.store.driver.DiskUsage;
import umpire.store.jdbc.DatabaseException;

/** The directory of a SQLite store. It contains every secret, so only its owner has access. */
public final class DataDirectory {
  private static final String LOCK_FILE = "umpire.lock";

  private static final String DATABASE_FILE = "umpire.db";
  private static final String NEW_FILE = "umpire.db.new";

  /**
   * Exists for the whole of a restore, during which the directory may have no store, the previous
   * one, or part of it.
   */
  static final String RESTORING_FILE = "umpire.db.restoring";

  /** The suffixes of the files that make up one database. */
  static final List<String> DATABASE_SUFFIXES = List.of("-wal", "-shm", "-journal", "");

  /** SQLite's default, which every store has. */
  private static final int PAGE_SIZE_BYTES = 4096;

  private DataDirectory() {}

  /**
   * Forces a file or a directory to disk. Windows can neither open a directory nor sync a file that
   * is open for reading.
   */
  public static void syncToDisk(Path path) throws IOException {
    if (path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      try (FileChannel channel = FileChannel.open(path)) {
        channel.force(true);
      }
    }
  }

  /** Returns the reason for {@code failure} as part of a one-line message. */
  public static String describeError(IOException failure) {
    return switch (failure) {
      case AccessDeniedException _ -> "permission denied";
      case FileAlreadyExistsException e -> e.getFile() + " is a file, not a directory";
      case NoSuchFileException e -> e.getFile() + " can't be created";
      case FileSystemException e when e.getReason() != null -> e.getReason();
      default -> Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    };
  }

  static Path getDatabaseFile(Path directory) {
    return directory.resolve(DATABASE_FILE);
  }

  /**
   * Returns whether {@code directory} has a database.
   *
   * @throws DatabaseException if it has only the remains of one
   */
  static boolean hasStore(Path directory) {
    Path file = getDatabaseFile(directory).toAbsolutePath();
    Optional<String> defect =
        Files.exists(directory.resolve(RESTORING_FILE))
            ? Optional.of("a restore was interrupted; run umpire restore again")
            : findFileDefect(file)
                .map(cause ->
                    cause
                        + "; put a backup in place with umpire restore, or start a new store in an"
                        + " empty directory");
    if (defect.isPresent()) {
      throw new DatabaseException("can't open the store " + file + ": " + defect.get());
    }
    return Files.exists(file, LinkOption.NOFOLLOW_LINKS);
  }

  /**
   * Describes a defect of {@code file} that SQLite would not report: it reads missing bytes as
   * zeros.
   */
  static Optional<String> findFileDefect(Path file) {
    Path writeAheadLog = Path.of(file + "-wal");
    long sizeBytes = file.toFile().length();
    if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      return Files.exists(writeAheadLog)
          ? Optional.of("the file is missing, but its -wal file exists")
          : Optional.empty();
    } else if (sizeBytes == 0) {
      return Optional.of("the file is empty");
    }
    // A checkpoint on a full disk can write part of a page, which the log still has in full.
    return sizeBytes % PAGE_SIZE_BYTES == 0 || writeAheadLog.toFile().length() > 0
        ? Optional.empty()
        : Optional.of(
            "the file is truncated or not a store: its "
                + sizeBytes
                + " bytes are not a whole number of pages");
  }

  /** Creates the empty file in which a database is prepared, in place of any earlier one. */
  static Path createNewFile(Path directory) throws IOException {
    deleteNewFile(directory);
    Path newFile = directory.resolve(NEW_FILE);
    // SQLite gives its -wal and -shm files the permissions of this one.
    openPrivateFile(newFile).close();
    return newFile;
  }

  static void deleteNewFile(Path directory) throws IOException {
    for (String suffix : DATABASE_SUFFIXES) {
      Files.deleteIfExists(directory.resolve(NEW_FILE + suffix));
    }
  }

  /**
   * Passes an empty file to {@code initializer}, and then makes it the database of {@code
   * directory}.
   */
  static void createStore(Path directory, Consumer<Path> initializer) {
    try {
      Path newFile = createNewFile(directory);
      initializer.accept(newFile);
      // SQLite removes the log once it has moved all of it into the file.
      if (Files.exists(directory.resolve(NEW_FILE + "-wal"))) {
        throw new IOException("the new store could not be completed; the disk may be full");
      }
      Files.move(newFile, getDatabaseFile(directory));
      syncToDisk(directory);
    } catch (IOException e) {
      throw createWriteError(directory, e);
    }
  }

  static DiskUsage measureUsage(Path directory) {
    long storeBytes =
        DATABASE_SUFFIXES.stream()
            .mapToLong(suffix -> directory.resolve(DATABASE_FILE + suffix).toFile().length())
            .sum();
    return new DiskUsage(storeBytes, Optional.of(directory.toFile().getUsableSpace()));
  }

  static DatabaseException createWriteError(Path directory, IOException cause) {
    return new DatabaseException(
        "can't write to the data directory " + directory + ": " + describeError(cause), cause);
  }

  /** Creates {@code directory} if it is missing, and locks it until the result is closed. */
  static Closeable lock(Path directory) {
    try {
      Files.createDirectories(directory, createPermissions(directory, "rwx------"));
      FileChannel lockFile = openPrivateFile(directory.resolve(LOCK_FILE));
      if (!tryLock(lockFile)) {
        lockFile.close();
        throw new DatabaseException("another server is using the data directory " + directory);
      }
      return lockFile;
    } catch (IOException e) {
      throw createWriteError(directory, e);
    }
  }

  /** Returns whether a server has locked {@code directory}. It changes no file. */
  static boolean isLocked(Path directory) {
    try (FileChannel lockFile = FileChannel.open(directory.resolve(LOCK_FILE))) {
      return lockFile.tryLock(0, Long.MAX_VALUE, true) == null;
    } catch (NoSuchFileException _) {
      return false;
    } catch (OverlappingFileLockException _) {
      return true;
    } catch (IOException e) {
      throw new DatabaseException(
          "can't read the data directory " + directory + ": " + describeError(e), e);
    }
  }

  private static boolean tryLock(FileChannel file) throws IOException {
    try {
      return file.tryLock() != null;
    } catch (OverlappingFileLockException _) {
      return false;
    }
  }

  private static FileChannel openPrivateFile(Path file) throws IOException {
    return FileChannel.open(
        file,
        Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE),
        createPermissions(file, "rw-------"));
  }

  private static FileAttribute<?>[] createPermissions(Path path, String mode) {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix")
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))
        }
        : new FileAttribute<?>[0];
  }
}
