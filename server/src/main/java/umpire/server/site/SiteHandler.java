package umpire.server.site;

import static io.netty.handler.codec.http.HttpResponseStatus.OK;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import umpire.engine.match.GameCatalog;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.Refusal;
import umpire.engine.protocol.RoomPart;
import umpire.server.http.PathTemplate;
import umpire.server.http.Request;
import umpire.server.http.RequestHandler;
import umpire.server.http.StaticResource;
import umpire.server.room.RoomClient;
import umpire.server.room.RoomResolver;

/** Serves the web site: its pages, each with a link preview, and its static files. */
public final class SiteHandler implements RequestHandler {
  private static final String INDEX_FILE = "index.html";
  private static final PathTemplate ROOM_PAGE = new PathTemplate("/r/{room}");

  private final SiteResources resources;
  private final PageRenderer renderer;
  private final GameCatalog catalog;
  private final RoomResolver roomResolver;
  private final RoomClient roomClient;

  public SiteHandler(
      SiteResources resources,
      PageRenderer renderer,
      GameCatalog catalog,
      RoomResolver roomResolver,
      RoomClient roomClient) {
    this.resources = resources;
    this.renderer = renderer;
    this.catalog = catalog;
    this.roomResolver = roomResolver;
    this.roomClient = roomClient;
  }

  @Override
  public CompletableFuture<FullHttpResponse> handleRequest(Request request) {
    List<String> segments = request.getPathSegments();
    String path = String.join("/", segments);
    if (path.isEmpty() || path.equals(INDEX_FILE)) {
      return completedFuture(renderPage(INDEX_FILE, request, OK, LinkPreview.DEFAULT));
    }
    if (path.equals("playground") && resources.isPlaygroundEnabled()) {
      return completedFuture(renderPage("playground.html", request, OK, LinkPreview.DEFAULT));
    }
    if (ROOM_PAGE.matchesPrefix(segments)) {
      return roomResolver
          .resolveRoomId(ROOM_PAGE.extractParameter("room", segments), request.getAddressKey())
          .thenCompose(roomId -> roomClient.getFrame(roomId, Optional.empty()))
          .handle((frame, failure) -> failure == null ? createPreview(frame) : LinkPreview.DEFAULT)
          .thenApply(preview -> renderPage(INDEX_FILE, request, OK, preview));
    }
    return completedFuture(
        resources
            .findResource(path)
            .map(resource -> resource.createResponse(request, path.startsWith("assets/")))
            .orElseGet(() ->
                renderPage(
                    INDEX_FILE, request, HttpResponseStatus.NOT_FOUND, LinkPreview.DEFAULT)));
  }

  private LinkPreview createPreview(Message.Frame frame) {
    RoomPart room = frame.room().orElseThrow();
    String gameName =
        catalog
            .findGame(room.game())
            .map(game -> game.getManifest().name())
            .orElse(LinkPreview.DEFAULT.title());
    String title =
        room.seats().stream()
            .filter(seat -> room.host().equals(Optional.of(seat.seat())))
            .findFirst()
            .map(host -> host.name() + " · " + gameName)
            .orElse(gameName);
    String imagePath = "previews/" + room.game() + ".png";
    return new LinkPreview(
        title,
        resources.findResource(imagePath).isPresent()
            ? imagePath
            : LinkPreview.DEFAULT.imagePath());
  }

  private FullHttpResponse renderPage(
      String path, Request request, HttpResponseStatus status, LinkPreview preview) {
    StaticResource template =
        resources
            .findResource(path)
            .orElseThrow(() -> new Refusal(Refusal.NOT_FOUND, "this server has no web site"));
    return renderer.renderPage(template, request, status, preview);
  }
}
