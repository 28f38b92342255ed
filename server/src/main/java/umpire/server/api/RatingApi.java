package umpire.server.api;

import static io.netty.handler.codec.http.HttpResponseStatus.OK;

import io.netty.handler.codec.http.FullHttpResponse;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import umpire.engine.json.JsonCodec;
import umpire.engine.match.GameCatalog;
import umpire.engine.protocol.Ids;
import umpire.engine.protocol.Refusal;
import umpire.engine.protocol.http.Career;
import umpire.engine.protocol.http.Leaderboard;
import umpire.engine.protocol.http.PastMatch;
import umpire.engine.protocol.http.PastMatches;
import umpire.server.auth.GuestAuthenticator;
import umpire.server.http.Request;
import umpire.server.http.Responses;
import umpire.server.limit.RateLimits;
import umpire.store.rating.RatingRepository;

/** Handles the routes for leaderboards, and for a player's own ratings and match history. */
public final class RatingApi {
  private static final JsonCodec<Leaderboard> LEADERBOARD_CODEC = JsonCodec.of(Leaderboard.class);
  private static final JsonCodec<Career> CAREER_CODEC = JsonCodec.of(Career.class);
  private static final JsonCodec<PastMatches> MATCHES_CODEC = JsonCodec.of(PastMatches.class);
  private static final JsonCodec<PastMatch> MATCH_CODEC = JsonCodec.of(PastMatch.class);
  private static final int PAGE_SIZE = 20;

  private final GameCatalog catalog;
  private final RatingRepository repository;
  private final PlayerAuthorizer authorizer;
  private final RateLimits rateLimits;

  public RatingApi(
      GameCatalog catalog,
      RatingRepository repository,
      GuestAuthenticator authenticator,
      RateLimits rateLimits) {
    this.catalog = catalog;
    this.repository = repository;
    this.rateLimits = rateLimits;
    authorizer = new PlayerAuthorizer(authenticator);
  }

  CompletableFuture<FullHttpResponse> getLeaderboard(Request request) {
    String gameId = catalog.requireGame(request.getPathParameter("game")).getInfo().id();
    rateLimits.ratingReads.acquirePermit(request.getAddressKey());
    return repository
        .getLeaderboard(gameId)
        .thenApply(
            leaderboard -> Responses.createJson(OK, LEADERBOARD_CODEC.writeBytes(leaderboard)));
  }

  CompletableFuture<FullHttpResponse> getCareer(Request request) {
    return queryAsPlayer(request, CAREER_CODEC, repository::getCareer);
  }

  CompletableFuture<FullHttpResponse> listMatches(Request request) {
    Optional<RatingRepository.Cursor> cursor =
        request
            .findQueryParameter("next")
            .filter(next -> !next.isEmpty())
            .map(RatingRepository.Cursor::parse)
            .orElse(Optional.of(RatingRepository.Cursor.NEWEST));
    Refusal.throwUnless(
        cursor.isPresent(), Refusal.BAD_REQUEST, "next must come from an earlier page");
    return queryAsPlayer(
        request,
        MATCHES_CODEC,
        guestId -> repository.listMatches(guestId, cursor.get(), PAGE_SIZE));
  }

  CompletableFuture<FullHttpResponse> getMatch(Request request) {
    String matchId = request.getPathParameter("match");
    var notFound = new Refusal(Refusal.NOT_FOUND, "you have finished no match with that id");
    return queryAsPlayer(
        request,
        MATCH_CODEC,
        guestId ->
            Ids.isId(matchId)
                ? repository
                    .findMatch(guestId, matchId)
                    .thenApply(match -> match.orElseThrow(() -> notFound))
                : CompletableFuture.failedFuture(notFound));
  }

  /** Responds with the result of {@code query}, which is given the authorized player's id. */
  private <T> CompletableFuture<FullHttpResponse> queryAsPlayer(
      Request request, JsonCodec<T> codec, Function<String, CompletableFuture<T>> query) {
    rateLimits.ratingReads.acquirePermit(request.getAddressKey());
    return authorizer
        .authorizePlayer(request)
        .thenCompose(query)
        .thenApply(result -> Responses.createJson(OK, codec.writeBytes(result)));
  }
}
