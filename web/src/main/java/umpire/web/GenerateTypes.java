package umpire.web;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import umpire.engine.json.JsonCodec;
import umpire.engine.match.GameCatalog;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.GameDiscovery;
import umpire.engine.schema.ProtocolTypes;
import umpire.engine.schema.TypeSchema;
import umpire.engine.schema.TypeScriptWriter;
import umpire.testkit.playground.PlaygroundRequest;
import umpire.testkit.playground.PlaygroundResponse;

/** Run by the build: writes the protocol's types for the client, and each game's for the site. */
public final class GenerateTypes {
  private GenerateTypes() {}

  /**
   * The one argument is the folder that holds {@code client}, {@code app} and {@code playground}.
   */
  public static void main(String[] args) throws IOException {
    Path web = Path.of(args[0]);
    var protocol = new TypeScriptWriter();
    ProtocolTypes.ALL.forEach(
        type -> protocol.addType(type.getSimpleName(), TypeSchema.of(JsonCodec.of(type))));
    write(web.resolve("client/src/generated/protocol.ts"), protocol);
    var playground = new TypeScriptWriter();
    playground.addType("PlaygroundRequest", TypeSchema.of(JsonCodec.of(PlaygroundRequest.class)));
    playground.addType("PlaygroundResponse", TypeSchema.of(JsonCodec.of(PlaygroundResponse.class)));
    write(web.resolve("playground/src/generated/playground.ts"), playground);
    for (GameDefinition rules : new GameCatalog(GameDiscovery.discoverGames()).listGames()) {
      write(
          web.resolve("app/src/generated/" + rules.getManifest().id() + ".ts"),
          TypeScriptWriter.of(rules.getSchemas()));
    }
  }

  private static void write(Path file, TypeScriptWriter types) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, types.toSource());
  }
}
