package umpire.server.api;

import static io.netty.handler.codec.http.HttpResponseStatus.OK;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.netty.handler.codec.http.FullHttpResponse;
import java.util.concurrent.CompletableFuture;
import umpire.api.Lists;
import umpire.engine.json.JsonCodec;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.GameDefinition;
import umpire.engine.protocol.http.GameInfo;
import umpire.server.http.Request;
import umpire.server.http.Responses;

/** Handles the routes that describe the server: its games and its API. */
public final class ServerInfoApi {

  private final OpenApiDocument openApiDocument;
  private final byte[] gamesJson;

  public ServerInfoApi(GameCatalog catalog, String basePath) {
    openApiDocument = new OpenApiDocument(catalog, basePath);
    gamesJson =
        JsonCodec.ofList(GameInfo.class)
            .writeBytes(Lists.map(catalog.listGames(), GameDefinition::getInfo));
  }

  CompletableFuture<FullHttpResponse> listGames(Request request) {
    return completedFuture(Responses.createJson(OK, gamesJson));
  }

  CompletableFuture<FullHttpResponse> getOpenApiDocument(Request request) {
    return completedFuture(openApiDocument.getResource().createResponse(request, false));
  }
}
