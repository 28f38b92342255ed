package umpire.engine.ledger;

/**
 * An account of one game's ledger. A player's inventory is in one room at a time, so they have one
 * escrow account.
 *
 * @param player the empty string for the source and the sink
 */
public record LedgerAccount(Kind kind, String player) {
  public static final LedgerAccount SOURCE = new LedgerAccount(Kind.SOURCE, "");
  public static final LedgerAccount SINK = new LedgerAccount(Kind.SINK, "");

  /** The constants' names are part of the stored format. */
  public enum Kind {
    HOLDINGS,
    ESCROW,
    SOURCE,
    SINK
  }

  public static LedgerAccount holdings(String player) {
    return new LedgerAccount(Kind.HOLDINGS, player);
  }

  public static LedgerAccount escrow(String depositor) {
    return new LedgerAccount(Kind.ESCROW, depositor);
  }

  /**
   * Whether the account has a stored balance. That of the source or the sink is the sum of its
   * postings.
   */
  public boolean isPersonal() {
    return kind == Kind.HOLDINGS || kind == Kind.ESCROW;
  }
}
