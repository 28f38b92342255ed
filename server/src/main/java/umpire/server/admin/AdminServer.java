package umpire.server.admin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.io.IOException;
import java.io.InputStream;
import java.net.BindException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLEncoder;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Refusal;
import umpire.engine.spi.EventLoop;
import umpire.server.metrics.ServerMetrics;

/** Serves the admin port, on threads of its own so that it does not compete with players. */
public final class AdminServer implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(AdminServer.class);
  private static final long TIMEOUT_SECONDS = 10;
  private static final long BAN_LIST_TIMEOUT_SECONDS = 1;
  private static final int MAX_FORM_BYTES = 4096;

  private static final String CONTENT_SECURITY_POLICY =
      "default-src 'none'; style-src 'self'; form-action 'self'; frame-ancestors 'none';"
          + " base-uri 'none'";
  private static final String PAGE_TEMPLATE =
      """
      <!doctype html>
      <html lang="en"><meta charset="utf-8"><title>Umpire admin</title>
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <link rel="stylesheet" href="/admin.css">
      <header><h1>Umpire admin</h1><a href="/">Overview</a><a href="/metrics">Metrics</a></header>
      <main>%s</main></html>
      """;

  private record Response(int status, String contentType, String body) {
    static Response ofText(int status, String body) {
      return new Response(status, "text/plain", body + "\n");
    }

    static Response ofPage(int status, Html content) {
      return new Response(status, "text/html", Html.format(PAGE_TEMPLATE, content).toString());
    }
  }

  private final AdminAuthorizer authorizer;
  private final AdminService service;
  private final NodeStatus status;
  private final PrometheusExporter exporter;
  private final StatusView statusView;
  private final HttpServer server;

  /**
   * Listens on {@code address}, whose port may be 0. If there is a {@code token}, each request must
   * have it.
   */
  public AdminServer(
      InetSocketAddress address,
      Optional<String> token,
      AdminService service,
      NodeStatus status,
      ServerMetrics metrics,
      EventLoop loop)
      throws IOException {
    authorizer = new AdminAuthorizer(token);
    this.service = service;
    this.status = status;
    try {
      server = HttpServer.create(address, 0);
    } catch (BindException e) {
      throw new IOException(
          "can't listen on port "
              + address.getPort()
              + ": "
              + e.getMessage()
              + "; try another --admin-port or --admin-host",
          e);
    }
    exporter = new PrometheusExporter(status, metrics);
    statusView = new StatusView(status, metrics, new RateSampler(metrics, loop));
    server.setExecutor(Thread::startVirtualThread);
    server.createContext("/", this::handleExchange);
    server.start();
  }

  public InetSocketAddress getAddress() {
    return server.getAddress();
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private void handleExchange(HttpExchange exchange) throws IOException {
    try (exchange) {
      Response response = createResponse(exchange);
      Headers headers = exchange.getResponseHeaders();
      headers.set("Content-Type", response.contentType() + "; charset=utf-8");
      headers.set("Content-Security-Policy", CONTENT_SECURITY_POLICY);
      headers.set("Cross-Origin-Resource-Policy", "same-origin");
      headers.set("X-Content-Type-Options", "nosniff");
      headers.set("Cache-Control", "no-store");
      if (response.status() == 401) {
        headers.set("WWW-Authenticate", "Basic realm=\"Umpire admin\", charset=\"UTF-8\"");
      }
      byte[] body = response.body().getBytes(UTF_8);
      if (exchange.getRequestMethod().equals("HEAD")) {
        exchange.sendResponseHeaders(response.status(), -1);
      } else {
        exchange.sendResponseHeaders(response.status(), body.length);
        exchange.getResponseBody().write(body);
      }
    }
  }

  private Response createResponse(HttpExchange exchange) throws IOException {
    boolean isPost = exchange.getRequestMethod().equals("POST");
    Optional<AdminAuthorizer.Denial> denial =
        authorizer.findDenial(exchange.getRequestHeaders(), isPost);
    if (denial.isPresent()) {
      return Response.ofText(denial.get().status(), denial.get().message());
    }
    try {
      return isPost ? handlePost(exchange) : handleGet(exchange.getRequestURI());
    } catch (IllegalArgumentException _) {
      return Response.ofText(400, "The form has an invalid percent escape.");
    } catch (CompletionException e) {
      if (e.getCause() instanceof Refusal refusal && refusal.getCode().equals(Refusal.NOT_FOUND)) {
        return Response.ofPage(
            404, renderAlert("Nothing was done: " + refusal.toFinalFailure().message() + "."));
      }
      LOG.warn("an admin request failed", e.getCause());
      return Response.ofPage(
          503, renderAlert("The rooms or the store did not respond. Try again."));
    }
  }

  private Response handleGet(URI url) throws IOException {
    return switch (url.getPath()) {
      case "/" -> Response.ofPage(200, renderHomePage(Objects.toString(url.getRawQuery(), "")));
      case "/metrics" ->
          new Response(
              200, "text/plain; version=0.0.4", exporter.scrapeMetrics(status.takeSample()));
      case "/chat" -> Response.ofPage(200, renderChatPage(Objects.toString(url.getRawQuery(), "")));
      case "/admin.css" -> {
        try (InputStream input =
            requireNonNull(AdminServer.class.getResourceAsStream("admin.css"))) {
          yield new Response(200, "text/css", new String(input.readAllBytes(), UTF_8));
        }
      }
      default -> Response.ofText(404, "There is no such page.");
    };
  }

  private Response handlePost(HttpExchange exchange) throws IOException {
    String form = new String(exchange.getRequestBody().readNBytes(MAX_FORM_BYTES), UTF_8);
    String targetId = getFormField(form, "id").strip();
    Optional<AdminAction> action =
        AdminAction.findByUrlName(exchange.getRequestURI().getPath().substring(1));
    if (action.isEmpty()) {
      return Response.ofText(404, "There is no such action.");
    }
    awaitResult(action.get().applyTo(service, targetId));
    LOG.info("admin action {} succeeded for {}", action.get(), targetId);
    String room = getFormField(form, "room");
    String returnPath =
        room.isEmpty()
            ? "/?q=" + URLEncoder.encode(getFormField(form, "q"), UTF_8)
            : "/chat?room=" + URLEncoder.encode(room, UTF_8);
    exchange
        .getResponseHeaders()
        .set("Location", returnPath + "&done=" + action.get().getUrlName());
    return Response.ofText(303, "Done.");
  }

  private Html renderHomePage(String query) {
    String searchText = getFormField(query, "q").strip();
    String pageField = getFormField(query, "page");
    int pageNumber = pageField.matches("\\d{1,9}") ? Integer.parseInt(pageField) : 1;
    NodeStatus.Sample sample = status.takeSample();
    // The page must still show the node's status while the store is unavailable.
    List<Guest> bannedGuests =
        service
            .listBannedGuests()
            .completeOnTimeout(List.of(), BAN_LIST_TIMEOUT_SECONDS, TimeUnit.SECONDS)
            .exceptionally(_ -> List.of())
            .join();
    var actionForms = new ActionFormsView("q", searchText);
    return Html.format(
        "%s%s%s%s",
        renderSuccess(query),
        statusView.renderStatus(sample),
        new RoomListView(searchText, actionForms).renderRooms(sample.rooms(), pageNumber),
        actionForms.renderCards(bannedGuests));
  }

  private Html renderChatPage(String query) {
    String room = getFormField(query, "room").strip();
    return Html.format(
        "%s%s",
        renderSuccess(query),
        new ChatView(new ActionFormsView("room", room))
            .renderChat(awaitResult(service.readChat(room))));
  }

  /** Renders the message of the action that {@code query} reports as done, if any. */
  private static Html renderSuccess(String query) {
    return AdminAction.findByUrlName(getFormField(query, "done"))
        .map(action ->
            Html.format("<p class=\"success\" role=\"status\">%s</p>", action.getSuccessMessage()))
        .orElse(Html.EMPTY);
  }

  private static Html renderAlert(String text) {
    return Html.format("<p class=\"alert\" role=\"alert\">%s</p>", text);
  }

  /** Returns the first value of a field of a URL-encoded {@code form}, or "" if it has none. */
  private static String getFormField(String form, String name) {
    return new QueryStringDecoder(form, false)
        .parameters()
        .getOrDefault(name, List.of(""))
        .getFirst();
  }

  private static <T> T awaitResult(CompletableFuture<T> future) {
    return future.orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS).join();
  }
}
