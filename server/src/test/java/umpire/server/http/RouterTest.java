package umpire.server.http;

import static io.netty.handler.codec.http.HttpResponseStatus.OK;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpVersion;
import java.util.List;
import org.junit.jupiter.api.Test;
import umpire.testkit.fake.FakeEventLoop;

class RouterTest {
  static final RequestHandler UNEXPECTED_HANDLER =
      _ -> {
        throw new AssertionError("the request reached the wrong handler");
      };

  @Test
  void pathParametersAreNamedDecodedAndRelativeToBasePath() {
    Request request = dispatchRequest("/base/api/players/a%20b/matches/c?match=d");

    assertThat(request.getPathParameter("player")).isEqualTo("a b");
    assertThat(request.getPathParameter("match")).isEqualTo("c");
    assertThatThrownBy(() -> request.getPathParameter("room"))
        .hasMessage("the path /api/players/{player}/matches/{match} has no parameter room");
  }

  @Test
  void routeMatchesOnlyItsExactSegmentCount() {
    for (String uri : List.of("/base/api/players/a/matches", "/base/api/players/a/matches/b/c")) {
      assertThatThrownBy(() -> dispatchRequest(uri)).hasMessageContaining("NOT_FOUND");
    }
  }

  @Test
  void duplicatePathIsRejected() {
    var routes =
        List.of(Route.get("/api/x", UNEXPECTED_HANDLER), Route.post("/api/x", UNEXPECTED_HANDLER));

    assertThatThrownBy(() -> new Router("/", routes, UNEXPECTED_HANDLER))
        .hasMessageContaining("/api/x has several routes");
  }

  private static Request dispatchRequest(String uri) {
    RequestHandler handler = _ -> completedFuture(Responses.createEmpty(OK));
    var routes = List.of(Route.get("/api/players/{player}/matches/{match}", handler));
    var head = new DefaultFullHttpRequest(HttpVersion.HTTP_1_1, HttpMethod.GET, uri);
    var request = new Request(head, new byte[0], "/base/", "client", new FakeEventLoop());
    new Router("/base/", routes, UNEXPECTED_HANDLER).dispatchRequest(request).join();
    return request;
  }
}
