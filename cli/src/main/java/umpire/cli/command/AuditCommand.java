package umpire.cli.command;

import java.text.Normalizer;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import umpire.api.Lists;
import umpire.cli.option.StoreOptions;
import umpire.engine.ledger.Reconciliation;
import umpire.engine.protocol.Guest;
import umpire.store.LedgerAuditor;

@Command(
    name = "audit",
    description = "List the audit entries, and check that the ledger balances. Exit 1 if not.",
    sortOptions = false,
    footer = "%nThe command is read-only, so the server may be running.")
final class AuditCommand implements Callable<Integer> {
  @Mixin StoreOptions storeOptions = new StoreOptions();

  @Option(
      names = "--player",
      paramLabel = "ID-OR-NAME",
      description = "List only the entries of the players with this id or name.")
  Optional<String> playerFilter = Optional.empty();

  @Option(
      names = {"--duel", "--key"},
      paramLabel = "KEY",
      description = "List only the entries with this key, such as a duel's id.")
  Optional<String> keyFilter = Optional.empty();

  @Option(
      names = "--raw",
      description = "Print each entry on one line, with the game's data as JSON.")
  boolean printsRawData;

  private int listedCount;
  private boolean playerFound;

  @Override
  public Integer call() {
    Reconciliation reconciliation =
        LedgerAuditor.audit(storeOptions.toDatabase(), this::printIfSelected);
    printLine("Audit entries listed: " + listedCount);
    if (playerFilter.isPresent() && !playerFound) {
      printLine(
          "No entry names a player with the id or name \"" + playerFilter.get().strip() + "\".");
    }
    for (Reconciliation.Total total : reconciliation.listTotals()) {
      printLine(
          "%s %s: %s issued, %s consumed, %s held, %s in escrow"
              .formatted(
                  total.game(),
                  total.item(),
                  total.issued(),
                  total.consumed(),
                  total.held(),
                  total.escrowed()));
    }
    List<String> violations = reconciliation.faults();
    violations.forEach(AuditCommand::printLine);
    printLine(violations.isEmpty() ? "The ledger balances." : "The ledger does not balance.");
    return violations.isEmpty() ? 0 : 1;
  }

  private void printIfSelected(LedgerAuditor.AuditRecord record) {
    boolean playerMatches =
        playerFilter
            .map(filter -> record.players().stream().anyMatch(guest -> hasIdOrName(guest, filter)))
            .orElse(true);
    playerFound |= playerMatches;
    if (playerMatches && keyFilter.map(String::strip).map(record.key()::equals).orElse(true)) {
      listedCount++;
      String heading =
          "%s %s key %s room %s players %s"
              .formatted(
                  record.createdAt().truncatedTo(ChronoUnit.SECONDS),
                  record.game(),
                  record.key(),
                  record.room(),
                  Lists.map(record.players(), guest -> guest.name() + " (" + guest.id() + ")"));
      if (printsRawData) {
        printLine(heading + " " + record.entry().json());
      } else {
        printLine(heading);
        AuditEntryFormatter.formatLines(record.entry()).forEach(AuditCommand::printLine);
      }
    }
  }

  private static boolean hasIdOrName(Guest guest, String idOrName) {
    String normalized = Normalizer.normalize(idOrName.strip(), Normalizer.Form.NFC);
    return guest.id().equals(normalized) || guest.name().equalsIgnoreCase(normalized);
  }

  /** Replaces control characters, because keys, items and entries may contain players' text. */
  private static void printLine(String line) {
    System.out.println(line.replaceAll("[\\p{Cc}\\u202a-\\u202e\\u2066-\\u2069]", "?"));
  }
}
