package umpire.engine.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ReconciliationTest {
  private static final LedgerAccount ADA = LedgerAccount.holdings("ada");
  private final Reconciliation reconciliation = new Reconciliation();

  @Test
  void totalsMayExceedALong() {
    for (LedgerAccount account : List.of(ADA, LedgerAccount.holdings("bo"))) {
      reconciliation.addPosting(
          "g", new LedgerChange.Posting(LedgerAccount.SOURCE, account, "coins", Long.MAX_VALUE));
      reconciliation.addBalance("g", account, "coins", Long.MAX_VALUE, false);
    }

    assertThat(reconciliation.faults()).isEmpty();
    assertThat(reconciliation.listTotals().getFirst().held()).isEqualTo("18446744073709551614");
  }

  @Test
  void findsCopiedLostNegativeAndUnclaimedBalances() {
    reconciliation.addBalance("g", ADA, "copied", 1, true);
    reconciliation.addPosting("g", new LedgerChange.Posting(LedgerAccount.SOURCE, ADA, "lost", 2));
    reconciliation.addPosting(
        "g", new LedgerChange.Posting(ADA, LedgerAccount.escrow("ada"), "owed", 3));
    reconciliation.addBalance("g", ADA, "owed", -3, false);
    reconciliation.addBalance("g", LedgerAccount.escrow("ada"), "owed", 3, false);

    assertThat(reconciliation.faults())
        .containsExactlyInAnyOrder(
            "g: player ada has 1 copied in holdings, but its transfers come to 0",
            "g: player ada has 0 lost in holdings, but its transfers come to 2",
            "g: player ada has -3 owed in holdings, which is negative",
            "g: player ada has 3 owed in escrow, but no room has it to pay out");
  }
}
