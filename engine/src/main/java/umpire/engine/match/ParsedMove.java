package umpire.engine.match;

import umpire.engine.json.RawJson;

/** A move that has been validated against its game's move type. */
public final class ParsedMove {
  final Object value;
  final RawJson json;

  ParsedMove(Object value, RawJson json) {
    this.value = value;
    this.json = json;
  }

  /** Returns the canonical JSON, which the journal stores. */
  public RawJson getJson() {
    return json;
  }
}
