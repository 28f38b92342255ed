package umpire.cli.command;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import umpire.cli.log.LogProvider;
import umpire.cli.option.ServeOptions;
import umpire.engine.journal.GameVersion;
import umpire.server.upgrade.UpgradeReport;

@Command(
    name = "check-upgrade",
    description =
        "Count the matches that serve would continue, migrate or suspend. Exit 1 if it would"
            + " suspend any.",
    sortOptions = false,
    footer =
        "%nGive it the options that serve will get. It is read-only, so the server may be running.")
final class CheckUpgradeCommand implements Callable<Integer> {
  @Mixin ServeOptions options = new ServeOptions();

  @Override
  public Integer call() throws IOException {
    LogProvider.configureForServer(options.isDevMode());
    UpgradeReport report = UpgradeReport.inspectStore(options.toDatabase(), options.loadCatalog());
    long continuedCount = 0;
    long migratedCount = 0;
    for (Map.Entry<UpgradeReport.Route, Long> entry : report.getCountsByRoute().entrySet()) {
      UpgradeReport.Route route = entry.getKey();
      String matches =
          new GameVersion(route.game(), route.storedVersion()).formatMatches(entry.getValue());
      if (route.version() == route.storedVersion()) {
        continuedCount += entry.getValue();
        System.out.println("continue  " + matches);
      } else {
        migratedCount += entry.getValue();
        System.out.println("migrate   " + matches + ", to version " + route.version());
      }
    }
    report
        .getRoomsBySuspension()
        .forEach((suspension, roomIds) ->
            System.out.println("suspend   " + suspension.formatLine(roomIds.size())));
    report
        .getCountsByProfileError()
        .forEach((error, count) ->
            System.out.println(
                "lock out  %d of the players of %s: %s"
                    .formatted(count, error.game(), error.reason())));
    if (report.getUncheckpointedCount() > 0) {
      System.out.println(
          "Stop the server with SIGTERM. If it is killed, the new rules cannot replay the latest moves of %d of these matches."
              .formatted(report.getUncheckpointedCount()));
    }
    if (report.getFormat1MatchCount() > 0) {
      System.out.println(
          "Umpire 0.1.0 stored %d of these matches, with no digests. Serve them with unchanged games and manifests until this line is gone."
              .formatted(report.getFormat1MatchCount()));
    }
    int suspendedCount = report.getRoomsBySuspension().values().stream().mapToInt(List::size).sum();
    System.out.println(
        "%d would continue, %d would migrate, %d would be suspended."
            .formatted(continuedCount, migratedCount, suspendedCount));
    return suspendedCount == 0 && report.getCountsByProfileError().isEmpty() ? 0 : 1;
  }
}
