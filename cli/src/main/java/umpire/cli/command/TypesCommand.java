package umpire.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import umpire.cli.option.GameOptions;
import umpire.engine.match.GameDefinition;
import umpire.engine.schema.TypeScriptWriter;

@Command(name = "types", description = "Print a game's Options, Move and View as TypeScript.")
final class TypesCommand implements Callable<Integer> {
  @Parameters(paramLabel = "GAME", description = "The game's id.")
  String gameId = "";

  @Mixin GameOptions gameOptions = new GameOptions();

  @Override
  public Integer call() throws IOException {
    var game = new GameDefinition(gameOptions.toLoader().loadGame(gameId));
    System.out.writeBytes(TypeScriptWriter.of(game.getSchemas()).toSource().getBytes(UTF_8));
    return 0;
  }
}
