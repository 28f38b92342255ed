package umpire.server.api;

import java.util.List;
import java.util.Optional;
import umpire.api.Lists;
import umpire.server.http.Route;
import umpire.server.http.UpgradeHandler;

/**
 * Declares every route. A new route needs a line here and an operation in {@code openapi.json};
 * {@code OpenApiTest} checks that the two agree.
 *
 * @param playground present only on a development server, and so not in the OpenAPI document
 */
public record RouteTable(
    RoomApi rooms,
    UpgradeHandler webSocket,
    GuestApi guests,
    SessionApi sessions,
    RoomListApi roomLists,
    RatingApi ratings,
    QuickMatchApi quickMatch,
    MatchApi matches,
    ServerInfoApi serverInfo,
    HealthApi health,
    Optional<PlaygroundApi> playground) {

  public List<Route> listRoutes() {
    List<Route> routes =
        List.of(
            Route.post("/api/rooms", rooms::createRoom),
            Route.get("/api/rooms/{room}", rooms::getRoom),
            Route.post("/api/rooms/{room}/commands", rooms::executeCommand),
            Route.get("/api/rooms/{room}/socket", webSocket),
            Route.post("/api/players", guests::createGuest),
            Route.post("/api/players/{player}/name", guests::renameGuest),
            Route.post("/api/players/{player}/erasure", guests::eraseGuest),
            Route.post("/api/players/{player}/handover", guests::createHandover),
            Route.post("/api/takeovers", guests::redeemHandover),
            Route.post("/api/session", sessions::openSession),
            Route.get("/api/players/{player}/rooms", roomLists::listRooms),
            Route.get("/api/players/{player}/record", ratings::getCareer),
            Route.get("/api/players/{player}/matches", ratings::listMatches),
            Route.get("/api/players/{player}/matches/{match}", ratings::getMatch),
            Route.get("/api/games", serverInfo::listGames),
            Route.post("/api/games/{game}/queue", quickMatch::findOpponent),
            Route.get("/api/games/{game}/leaderboard", ratings::getLeaderboard),
            Route.get("/api/matches/{match}/replay", matches::getReplay),
            Route.get("/api/matches/{match}/transcript", matches::getTranscript),
            Route.get("/api/openapi.json", serverInfo::getOpenApiDocument),
            Route.get("/health", health::checkReadiness),
            Route.get("/live", health::checkLiveness));
    return playground
        .map(handler -> Lists.plus(routes, Route.post("/api/playground", handler)))
        .orElse(routes);
  }
}
