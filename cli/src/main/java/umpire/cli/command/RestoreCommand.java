package umpire.cli.command;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import umpire.cli.option.StoreOptions;
import umpire.store.Backup;

@Command(
    name = "restore",
    description = "Check a backup, and make it the SQLite store. The server must be stopped.",
    footer = "%nThe previous store is kept, in a subdirectory of the data directory.")
final class RestoreCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "A file that the command backup wrote.")
  Path backupFile = Path.of("");

  @Mixin StoreOptions storeOptions = new StoreOptions();

  @Override
  public Integer call() {
    Path directory =
        storeOptions
            .findDataDirectory()
            .orElseThrow(() ->
                new IllegalArgumentException(
                    "restore is only for SQLite, but --db or UMPIRE_DB is set; restore PostgreSQL"
                        + " with pg_restore"));
    Optional<Path> previousStore = Backup.restore(backupFile, directory);
    System.out.println("Restored " + backupFile + " into " + directory + ".");
    previousStore.ifPresent(path ->
        System.out.println(
            "The previous store is in " + path + "; delete it when you no longer need it."));
    return 0;
  }
}
