package umpire.cli.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import umpire.cli.option.StoreOptions;
import umpire.store.Backup;

@Command(
    name = "backup",
    description = "Write a consistent copy of a SQLite store. The server may be running.",
    footer = "%nThe command restore puts a backup in place.")
final class BackupCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "The output file, which must not exist.")
  Path outputFile = Path.of("");

  @Mixin StoreOptions storeOptions = new StoreOptions();

  @Override
  public Integer call() throws IOException {
    Backup.write(storeOptions.toDatabase(), outputFile);
    System.out.printf(Locale.ROOT, "Wrote %s, %,d bytes.%n", outputFile, Files.size(outputFile));
    return 0;
  }
}
