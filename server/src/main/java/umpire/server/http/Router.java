package umpire.server.http;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import umpire.api.Require;
import umpire.engine.protocol.Refusal;
import umpire.server.connection.Connection;

/**
 * Dispatches each request to its route. A path outside {@code /api} with no route is the site's.
 */
public final class Router {
  private static final PathTemplate API_PREFIX = new PathTemplate("/api");

  private final String basePath;
  private final List<Route> routes;
  private final RequestHandler siteHandler;

  /**
   * Creates a router.
   *
   * @param basePath the prefix of every path, which starts and ends with a slash
   * @throws IllegalArgumentException if two of {@code routes} have the same path
   */
  public Router(String basePath, List<Route> routes, RequestHandler siteHandler) {
    var paths = new HashSet<String>();
    for (Route route : routes) {
      Require.that(
          paths.add(route.path().toString()), "the path " + route.path() + " has several routes");
    }
    this.basePath = basePath;
    this.routes = routes;
    this.siteHandler = siteHandler;
  }

  String getBasePath() {
    return basePath;
  }

  /** Returns whether an {@link UpgradeHandler} has taken over {@code connection}. */
  boolean tryUpgrade(Request request, Connection connection) {
    for (Route route : routes) {
      if (route.handler() instanceof UpgradeHandler handler && tryMatch(route, request)) {
        return handler.tryUpgrade(request, connection);
      }
    }
    return false;
  }

  CompletableFuture<FullHttpResponse> dispatchRequest(Request request) {
    for (Route route : routes) {
      if (tryMatch(route, request)) {
        return invokeHandler(request, route.method(), route.handler());
      }
    }
    if (API_PREFIX.matchesPrefix(request.getPathSegments())) {
      throw new Refusal(Refusal.NOT_FOUND, "the API has no such path");
    }
    return invokeHandler(request, HttpMethod.GET, siteHandler);
  }

  /** Returns whether {@code route} matches the path, and if so binds the path's parameters. */
  private static boolean tryMatch(Route route, Request request) {
    boolean matches = route.path().matchesPath(request.getPathSegments());
    if (matches) {
      request.setPathTemplate(route.path());
    }
    return matches;
  }

  private static CompletableFuture<FullHttpResponse> invokeHandler(
      Request request, HttpMethod allowedMethod, RequestHandler handler) {
    HttpMethod method = request.getHead().method();
    // The codec omits the body of a response to HEAD.
    if (allowedMethod.equals(method.equals(HttpMethod.HEAD) ? HttpMethod.GET : method)) {
      return handler.handleRequest(request);
    }
    FullHttpResponse response =
        method.equals(HttpMethod.OPTIONS)
            ? Responses.createEmpty(HttpResponseStatus.NO_CONTENT)
            : Responses.createProblem(
                HttpResponseStatus.METHOD_NOT_ALLOWED,
                new Refusal(Refusal.BAD_REQUEST, "this path allows only " + allowedMethod));
    response.headers().set(HttpHeaderNames.ALLOW, allowedMethod);
    return completedFuture(response);
  }
}
