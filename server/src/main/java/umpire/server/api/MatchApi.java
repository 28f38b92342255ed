package umpire.server.api;

import static io.netty.handler.codec.http.HttpResponseStatus.OK;

import io.netty.handler.codec.http.FullHttpResponse;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import umpire.engine.json.JsonCodec;
import umpire.engine.match.GameCatalog;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.http.Replay;
import umpire.engine.protocol.http.Transcript;
import umpire.engine.replay.MatchReplayer;
import umpire.server.auth.GuestAuthenticator;
import umpire.server.http.Request;
import umpire.server.http.Responses;
import umpire.server.limit.AdmissionController;
import umpire.server.limit.RateLimits;

/** Handles the routes for the replays and transcripts of finished matches. */
public final class MatchApi {
  private static final JsonCodec<Replay> REPLAY_CODEC = JsonCodec.of(Replay.class);
  private static final JsonCodec<Transcript> TRANSCRIPT_CODEC = JsonCodec.of(Transcript.class);

  private final GameCatalog catalog;
  private final ReplayService replayService;
  private final GuestAuthenticator authenticator;
  private final AdmissionController admission;
  private final RateLimits rateLimits;

  public MatchApi(
      GameCatalog catalog,
      ReplayService replayService,
      GuestAuthenticator authenticator,
      AdmissionController admission,
      RateLimits rateLimits) {
    this.catalog = catalog;
    this.replayService = replayService;
    this.authenticator = authenticator;
    this.admission = admission;
    this.rateLimits = rateLimits;
  }

  CompletableFuture<FullHttpResponse> getReplay(Request request) {
    return replayMatch(
        request,
        (replayer, viewer) -> REPLAY_CODEC.writeBytes(replayer.buildReplay(catalog, viewer)));
  }

  CompletableFuture<FullHttpResponse> getTranscript(Request request) {
    return replayMatch(
        request, (replayer, _) -> TRANSCRIPT_CODEC.writeBytes(replayer.buildTranscript(catalog)));
  }

  private CompletableFuture<FullHttpResponse> replayMatch(
      Request request, BiFunction<MatchReplayer, Optional<String>, byte[]> bodyBuilder) {
    return authenticator
        .authenticateIfPresent(request.findToken())
        .thenCompose(guest -> {
          admission.admitNewcomer();
          rateLimits.replays.acquirePermit(request.getAddressKey());
          Optional<String> viewer = guest.map(Guest::id);
          return replayService.submitReplay(
              request.getPathParameter("match"),
              viewer,
              replayer -> Responses.createJson(OK, bodyBuilder.apply(replayer, viewer)));
        });
  }
}
