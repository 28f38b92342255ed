package umpire.server.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import umpire.api.Lists;
import umpire.engine.schema.JsonSchemaWriter;
import umpire.server.ServerTestBase;
import umpire.testkit.network.TestResponse;

class OpenApiTest extends ServerTestBase {
  @Test
  void everyRouteIsDocumentedAndEveryOperationHasRoute() {
    assertThat(listServedOperations())
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(listDocumentedOperations());
  }

  @Test
  void playgroundIsTheOnlyUndocumentedRouteOfDevelopmentServer() throws IOException {
    restartServer(builder -> builder.playground(request -> request, "t".repeat(32)));

    assertThat(listServedOperations())
        .containsExactlyInAnyOrderElementsOf(
            Lists.plus(listDocumentedOperations(), "post /api/playground"));
  }

  @Test
  void everyPathAllowsItsDocumentedMethod() {
    for (var path : getDocument().get("paths").properties()) {
      TestResponse response =
          anonymous.send("OPTIONS", path.getKey().replaceAll("[{}]", ""), "").join();
      assertThat(path.getValue().propertyNames())
          .containsExactly(response.getHeader("Allow").toLowerCase(Locale.ROOT));
    }
  }

  @Test
  void everyReferenceResolves() {
    JsonNode document = getDocument();
    assertThat(document.findValuesAsString("$ref"))
        .isNotEmpty()
        .allMatch(reference -> document.at(reference.substring(1)).isObject());
  }

  @Test
  void responsesMatchTheirSchemas() {
    String roomId = startDuel();
    JsonNode frame =
        ada.sendCommand(roomId, buildPickCommand(roomId, "attack")).requireSuccess().getJson();
    assertThat(matchesSchema("Frame", frame.toString())).isTrue();
    assertThat(matchesSchema("arena-duel.View", frame.at("/match/view").toString())).isTrue();
    assertThat(matchesSchema("arena-duel.Options", frame.at("/room/options").toString())).isTrue();
    assertThat(matchesSchema("GameInfo", ada.get("api/games").getJson().get(0).toString()))
        .isTrue();
    assertThat(matchesSchema("Problem", ada.getRoom("nowhere").getText())).isTrue();
  }

  @Test
  void moveSchemaAcceptsOnlyValidMoves() {
    assertThat(matchesSchema("arena-duel.Move", "{\"type\":\"pick\",\"action\":\"attack\"}"))
        .isTrue();
    assertThat(matchesSchema("arena-duel.Move", "{\"type\":\"pick\",\"action\":\"flee\"}"))
        .isFalse();
    assertThat(matchesSchema("arena-duel.Move", "{\"type\":\"pick\"}")).isFalse();
  }

  private List<String> listServedOperations() {
    return Lists.map(
        getRoutes(), route -> route.method().name().toLowerCase(Locale.ROOT) + " " + route.path());
  }

  private List<String> listDocumentedOperations() {
    return getDocument().get("paths").properties().stream()
        .flatMap(path ->
            path.getValue().propertyNames().stream().map(method -> method + " " + path.getKey()))
        .toList();
  }

  private boolean matchesSchema(String schemaName, String json) {
    ObjectNode schema =
        JsonSchemaWriter.createReference(schemaName)
            .set("components", getDocument().get("components"));
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
        .getSchema(schema.toString())
        .validate(json, InputFormat.JSON)
        .isEmpty();
  }

  private JsonNode getDocument() {
    return anonymous.get("api/openapi.json").requireSuccess().getJson();
  }
}
