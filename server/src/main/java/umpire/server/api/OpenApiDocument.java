package umpire.server.api;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;
import umpire.api.Lists;
import umpire.engine.json.JsonCodec;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.GameDefinition;
import umpire.engine.schema.JsonSchemaWriter;
import umpire.engine.schema.ProtocolTypes;
import umpire.engine.schema.TypeSchema;
import umpire.server.http.Responses;
import umpire.server.http.StaticResource;

/** Combines the paths in {@code openapi.json} with schemas that are generated from the records. */
final class OpenApiDocument {
  private static final List<Class<?>> PROTOCOL_TYPES =
      Lists.plus(ProtocolTypes.ALL, Responses.Problem.class);

  private final GameCatalog catalog;
  private final String basePath;
  private volatile @Nullable StaticResource cachedResource;

  OpenApiDocument(GameCatalog catalog, String basePath) {
    this.catalog = catalog;
    this.basePath = basePath;
  }

  /** Returns the document, which is built on first use. */
  StaticResource getResource() {
    StaticResource resource = cachedResource;
    if (resource == null) {
      resource = StaticResource.ofJson(JsonMapper.shared().writeValueAsBytes(buildDocument()));
      cachedResource = resource;
    }
    return resource;
  }

  private ObjectNode buildDocument() {
    var document =
        (ObjectNode)
            JsonMapper.shared().readTree(OpenApiDocument.class.getResourceAsStream("openapi.json"));
    document.putArray("servers").addObject().put("url", basePath.replaceFirst("(?<=.)/$", ""));
    ObjectNode schemas = document.withObject("/components/schemas");
    for (Class<?> type : PROTOCOL_TYPES) {
      new JsonSchemaWriter(schemas, "").addSchema(TypeSchema.of(JsonCodec.of(type)));
    }
    for (GameDefinition game : catalog.listGames()) {
      for (var entry : game.getSchemas().entrySet()) {
        String name = game.getManifest().id() + "." + entry.getKey();
        schemas.set(name, new JsonSchemaWriter(schemas, name + ".").addSchema(entry.getValue()));
      }
    }
    return document;
  }
}
