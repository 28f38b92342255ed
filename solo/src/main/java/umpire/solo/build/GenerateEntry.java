package umpire.solo.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import umpire.api.Game;
import umpire.api.Lists;
import umpire.api.Require;
import umpire.engine.json.JsonCodec;
import umpire.engine.match.GameDefinition;
import umpire.engine.protocol.MatchPart;
import umpire.engine.protocol.http.GameInfo;
import umpire.games.arenaduel.ArenaDuel;
import umpire.games.numberguess.NumberGuess;
import umpire.solo.Saved;

/**
 * Run by the build: makes the class that TeaVM starts from, with the JSON of each type spelled out,
 * and the list of games, which the home page shows without loading their rules.
 */
public final class GenerateEntry {
  /** Each must have two fixed seats and a bot, and public types for its options, move and view. */
  private static final List<Game<?, ?, ?, ?>> GAMES = List.of(new NumberGuess(), new ArenaDuel());

  private GenerateEntry() {}

  /** The arguments are Maven's target folder, and the folder for what the site imports. */
  public static void main(String[] args) throws IOException {
    Path source = Path.of(args[0], "entry", "Entry.java");
    write(
        source,
        """
        package umpire.solo;

        @SuppressWarnings("unchecked")
        public final class Entry {
          @org.teavm.jso.JSExport
          public static Solo load() {
            return new Solo(
                %s,
                %s,
                java.util.List.of(%s));
          }
        }
        """
            .formatted(
                FormSource.of(Saved.class),
                FormSource.of(MatchPart.class),
                String.join(",", Lists.map(GAMES, GenerateEntry::playable))));
    compile(source, Path.of(args[0], "classes"));
    List<GameInfo> infos = Lists.map(GAMES, game -> new GameDefinition(game).getInfo());
    write(Path.of(args[1], "games.json"), JsonCodec.ofList(GameInfo.class).write(infos).json());
  }

  private static String playable(Game<?, ?, ?, ?> game) {
    List<JsonCodec<Object>> types = JsonCodec.ofArguments(game.getClass(), Game.class);
    return "\nnew umpire.engine.match.GameAdapter(new %s(),\n%s,\n%s,\n%s)"
        .formatted(
            game.getClass().getCanonicalName(),
            FormSource.of(types.get(0).getType()),
            FormSource.of(types.get(2).getType()),
            FormSource.of(types.get(3).getType()));
  }

  private static void compile(Path source, Path classes) {
    String[] arguments = {"-proc:none", "-d", classes.toString(), source.toString()};
    int exit = ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, arguments);
    Require.that(exit == 0, source + " does not compile");
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
