package umpire.cli.workload;

import java.util.List;

/** A finished match, as its players observed it. */
sealed interface PlayedMatch permits TranscribedMatch, StakedDuel, PotDriver.CheckedMatch {
  String gameId();

  /** Returns the differences from what the servers have stored. */
  List<String> findViolations(ServerPool servers, AuditReport audit);
}
