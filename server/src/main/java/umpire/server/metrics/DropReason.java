package umpire.server.metrics;

import java.util.Locale;

/** Why the server closed a connection. It labels {@code umpire_drops_total}. */
public enum DropReason {
  /** A connection limit was reached. */
  FULL,
  /** The client sent no hello, or answered no ping. */
  SILENT,
  /** The client took too long to send a message or to read its output. */
  SLOW,
  /** The connection's buffered bytes exceeded a limit. */
  BACKLOG,
  /** The client kept sending above its rate limit. */
  FLOOD;

  public String getLabel() {
    return name().toLowerCase(Locale.ROOT);
  }
}
