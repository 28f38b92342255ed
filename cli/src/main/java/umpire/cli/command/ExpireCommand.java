package umpire.cli.command;

import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import umpire.api.Require;
import umpire.cli.option.StoreOptions;
import umpire.store.Expiry;

@Command(
    name = "expire",
    description =
        "Delete unanswered challenges, and guests who never played. The server must be stopped.",
    footer = "%nThis cannot be undone, so make a backup first.")
final class ExpireCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "DAYS",
      description = "Delete only what has not been used for this many days.")
  int dayCount;

  @Mixin StoreOptions storeOptions = new StoreOptions();

  @Override
  public Integer call() {
    Require.between("DAYS", dayCount, 1, 36_500);
    Expiry expiry =
        Expiry.run(
            storeOptions.toDatabase(),
            Instant.now().minus(Duration.ofDays(dayCount)).toEpochMilli());
    System.out.printf(
        Locale.ROOT,
        "Unanswered rooms deleted: %,d%nGuests deleted: %,d%n",
        expiry.roomCount(),
        expiry.guestCount());
    return 0;
  }
}
