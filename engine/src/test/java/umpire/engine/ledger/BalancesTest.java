package umpire.engine.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import umpire.engine.ledger.LedgerChange.Posting;

class BalancesTest {
  private static final LedgerAccount HOLDINGS = LedgerAccount.holdings("ada");
  private static final LedgerAccount ESCROW = LedgerAccount.escrow("ada");

  private final Balances balances = new Balances();

  @Test
  void aPostingMaySpendWhatAnEarlierOneCredited() {
    List<Posting> postings =
        List.of(
            new Posting(LedgerAccount.SOURCE, HOLDINGS, "coins", 5),
            new Posting(HOLDINGS, ESCROW, "coins", 3));
    balances.checkPostings(postings);
    assertThat(balances.getBalances(HOLDINGS)).isEmpty();

    balances.applyPostings(postings);
    assertThat(balances.getBalances(HOLDINGS)).isEqualTo(Map.of("coins", 2L));
    assertThat(balances.computeRefunds("ada"))
        .containsExactly(new Posting(ESCROW, HOLDINGS, "coins", 3));
  }

  @Test
  void anOverdraftAppliesNoPosting() {
    List<Posting> postings =
        List.of(
            new Posting(LedgerAccount.SOURCE, HOLDINGS, "coins", 5),
            new Posting(HOLDINGS, ESCROW, "coins", 6));
    assertThatThrownBy(() -> balances.applyPostings(postings))
        .isInstanceOf(ArithmeticException.class);
    assertThat(balances.getBalances(HOLDINGS)).isEmpty();
  }

  @Test
  void theSumOfHoldingsAndEscrowMayNotOverflow() {
    balances.applyPostings(
        List.of(new Posting(LedgerAccount.SOURCE, ESCROW, "coins", Long.MAX_VALUE)));
    assertThatThrownBy(() ->
            balances.checkPostings(
                List.of(new Posting(LedgerAccount.SOURCE, HOLDINGS, "coins", 1))))
        .hasMessageContaining("overflow");
  }
}
