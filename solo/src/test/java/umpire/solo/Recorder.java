package umpire.solo;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import umpire.api.Game;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.RawJson;
import umpire.engine.match.MatchSetup;
import umpire.engine.protocol.MatchPart;
import umpire.games.arenaduel.ArenaDuel;
import umpire.games.numberguess.NumberGuess;
import umpire.testkit.Player;
import umpire.testkit.Table;

/**
 * Prints seeded matches against a bot, as a person sees them in the server's own room, a line of
 * JSON each. {@code web/e2e/same-rules.spec.ts} runs this file, and plays them again in a browser.
 *
 * @param <M> the game's move
 * @param <V> its view
 */
public final class Recorder<M, V> {
  /** On this grid, nobody moves in the moment before its move in which a server's bot thinks. */
  private static final int TICK_MS = 250;

  record Recording(MatchSetup setup, String level, List<Step> steps, List<MatchPart> replay) {}

  /** At this time the person may send a move, gets its answer, and then sees this. */
  record Step(long at, Optional<RawJson> move, Optional<String> refusal, MatchPart part) {}

  private final Game<?, ?, M, V> game;
  private final Table<?, M, V> table;
  private final Random random;
  private final Player<M, V> person;
  private final List<M> ideas = new ArrayList<>();

  private Recorder(Game<?, ?, M, V> game, Table<?, M, V> table, Random random) {
    this.game = game;
    this.table = table;
    this.random = random;
    person = table.seat("Ada");
  }

  /** The one argument is the number of rooms for each game. Each has a match and a rematch. */
  public static void main(String[] args) {
    var random = new Random(1);
    for (int room = 0; room < Integer.parseInt(args[0]); room++) {
      int min = random.nextInt(1, 5000);
      int max = min + random.nextInt(9, 1 << random.nextInt(4, 13));
      room(new NumberGuess(), new NumberGuess.Options(min, max, 5 * random.nextInt(3)), random);
      var times =
          new ArenaDuel.Options(
              1000 * random.nextInt(3), 500 * random.nextInt(1, 6), 750 * random.nextInt(3));
      room(new ArenaDuel(), times, random);
    }
  }

  private static <O, M, V> void room(Game<O, ?, M, V> game, O options, Random random) {
    var table = Table.of(game).options(options).seed(random.nextLong());
    var recorder = new Recorder<>(game, table, random);
    String level = game.bots().get(random.nextInt(game.bots().size())).level();
    recorder.person.addsBot(level);
    recorder.print(level);
    recorder.person.requestsRematch();
    recorder.print(level);
  }

  private void print(String level) {
    var steps = new ArrayList<Step>();
    for (long at = 0; !person.isMatchOver(); ) {
      int wait = TICK_MS * random.nextInt(random.nextInt(12) == 0 ? 300 : 8);
      table.pass(Duration.ofMillis(wait));
      at += wait;
      steps.add(step(at));
    }
    var match = table.server().getLastFinishedMatch(table.id());
    var replay = match.buildReplay(table.server().getCatalog(), Optional.of(person.id()));
    var recording = new Recording(match.getSetup(), level, steps, replay.frames());
    System.out.println(JsonCodec.of(Recording.class).write(recording).json());
  }

  /** Mostly what the easy bot would do, and now and then an old move, which may be refused. */
  private Step step(long at) {
    Optional<M> move = Optional.empty();
    if (!ideas.isEmpty() && random.nextInt(5) == 0) {
      move = Optional.of(ideas.get(random.nextInt(ideas.size())));
    } else if (person.isAwaited() && random.nextInt(4) > 0) {
      move = game.bots().getFirst().strategy().choose(0, person.view(), random::nextLong);
      move.ifPresent(ideas::add);
    }
    Optional<String> refusal = move.map(person::tries).filter(answer -> !answer.equals(Player.OK));
    return new Step(
        at,
        move.map(JsonCodec.ofArguments(game.getClass(), Game.class).get(2)::write),
        refusal,
        person.client().getMatch().withTimeLeft(person.timeLeft().map(Duration::toMillis)));
  }
}
