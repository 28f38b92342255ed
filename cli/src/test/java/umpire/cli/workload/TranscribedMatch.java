package umpire.cli.workload;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import umpire.api.Event;
import umpire.api.Lists;
import umpire.api.Outcome;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.RawJson;
import umpire.engine.protocol.http.Transcript;
import umpire.testkit.network.TestResponse;

/**
 * A match whose transcript must contain each seat's acknowledged moves, in order, and no others.
 *
 * @param hash the transcript hash that the players received at the end
 */
record TranscribedMatch(
    String gameId, String matchId, List<List<String>> acknowledgedMoves, String hash)
    implements PlayedMatch {
  private static final JsonCodec<Transcript> TRANSCRIPT_CODEC = JsonCodec.of(Transcript.class);
  private static final List<Outcome> ABORTED_OUTCOMES =
      List.of(Outcome.RULES_ERROR, Outcome.RULES_CHANGED, Outcome.ABANDONED);

  @Override
  public List<String> findViolations(ServerPool servers, AuditReport audit) {
    Optional<Transcript> transcript = fetchTranscript(servers);
    var violations = new ArrayList<String>();
    List<List<String>> storedMoves = Lists.map(acknowledgedMoves, _ -> new ArrayList<>());
    for (Transcript.Timed timed : transcript.map(Transcript::events).orElse(List.of())) {
      switch (timed.event()) {
        case Event.Moved<RawJson> moved -> storedMoves.get(moved.seat()).add(moved.move().json());
        case Event.Joined<RawJson> joined ->
            joined.move().map(RawJson::json).ifPresent(storedMoves.get(joined.seat())::add);
        case Event.Presence<RawJson> _, Event.Stranded<RawJson> _ -> {}
        default -> violations.add("a player lost a turn or a seat: " + timed);
      }
    }
    if (!storedMoves.equals(acknowledgedMoves)) {
      violations.add("acknowledged " + acknowledgedMoves + " but stored " + storedMoves);
    }
    transcript.ifPresent(stored -> {
      if (!stored.hash().equals(Optional.of(hash))) {
        violations.add("the players received the hash " + hash + ", not " + stored.hash());
      }
      if (ABORTED_OUTCOMES.contains(stored.outcome())) {
        violations.add("the match was aborted: " + stored.outcome());
      }
    });
    return Lists.map(violations, violation -> gameId + " match " + matchId + ": " + violation);
  }

  private Optional<Transcript> fetchTranscript(ServerPool servers) {
    String path = "api/matches/" + matchId + "/transcript";
    TestResponse response = servers.sendWithRetry(ServerPool.ANONYMOUS_CLIENT, 0, "GET", path, "");
    return response.getStatus() == 200
        ? Optional.of(TRANSCRIPT_CODEC.read(new RawJson(response.getText())))
        : Optional.empty();
  }
}
