package umpire.api;

/** A place in the ledger where items can be. */
public sealed interface Account {
  Account SOURCE = new Source();
  Account SINK = new Sink();

  /** All that the person in this seat owns, wherever the game shows it. */
  record Holdings(int seat) implements Account {}

  /**
   * What this seat has put at stake. Only that seat's holdings can pay into it. It can pay out to
   * any other holdings, or to the sink.
   */
  record Escrow(int depositor) implements Account {}

  /** Where new items come from. It only pays, and never runs out. */
  record Source() implements Account {}

  /** Where items go that are used up or thrown away. It only receives. */
  record Sink() implements Account {}
}
