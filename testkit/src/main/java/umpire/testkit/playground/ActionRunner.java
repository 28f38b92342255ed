package umpire.testkit.playground;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import umpire.api.Bot;
import umpire.api.Chance;
import umpire.api.Game;
import umpire.api.Manifest;
import umpire.api.Seating;
import umpire.engine.json.JsonCodec;
import umpire.engine.json.RawJson;
import umpire.engine.match.GameDefinition;
import umpire.engine.match.RulesError;
import umpire.engine.protocol.MatchPart;
import umpire.engine.protocol.Refusal;
import umpire.testkit.Player;
import umpire.testkit.RoomView;
import umpire.testkit.Table;
import umpire.testkit.fake.FakeClient;

/** Runs an author's actions on one {@link Table}. */
final class ActionRunner {
  private final Game<Object, ?, Object, Object> game;
  private final GameDefinition definition;
  private final JsonCodec<Object> moveCodec;
  private final Table<Object, Object, Object> table;
  private final Chance botChance;
  private final List<Player<Object, Object>> players = new ArrayList<>();
  private final Set<Player<Object, Object>> offlinePlayers = new HashSet<>();

  /** Starts the match that {@code opening} describes, or throws a {@link Refusal}. */
  @SuppressWarnings("unchecked") // Each value passed to the game comes from its own codec.
  ActionRunner(Game<?, ?, ?, ?> untypedGame, PlaygroundRequest.Open opening) {
    game = (Game<Object, ?, Object, Object>) untypedGame;
    definition = new GameDefinition(game);
    List<JsonCodec<Object>> codecs = JsonCodec.ofArguments(game.getClass(), Game.class);
    moveCodec = codecs.get(2);
    Object options = codecs.get(0).read(definition.parseOptions(opening.options()));
    table = Table.of(game).options(options).seed(opening.seed());
    botChance = new SplittableRandom(opening.seed())::nextLong;
    startMatch(opening.seats());
  }

  /** Runs {@code action}, or throws a {@link Refusal}, also if the rules fail. */
  void runAction(Action action) {
    try {
      switch (action) {
        case Action.Play(int index, RawJson move) ->
            requireAccepted(getOnlinePlayer(index).tries(parseMove(move)));
        case Action.AskBot(int index, String level) -> playBotMove(getOnlinePlayer(index), level);
        case Action.Join(Optional<RawJson> move) -> addPlayer(move);
        case Action.Leave(int index) ->
            requireAccepted(getOnlinePlayer(index).triesTo(Player::leaves));
        case Action.Connect(int index, boolean online) -> setOnline(getPlayer(index), online);
        case Action.Skip(Optional<Long> ms) ->
            table.pass(ms.map(Duration::ofMillis).orElseGet(this::getTimeToDeadline));
      }
    } catch (RulesError error) {
      throw new Refusal(Refusal.RULES_ERROR, String.valueOf(error.getMessage()));
    }
  }

  List<Snapshot.Pane> buildPanes() {
    if (players.isEmpty()) {
      return List.of();
    }
    FakeClient spectator = table.spectator().client();
    var panes = new ArrayList<Snapshot.Pane>();
    for (Player<Object, Object> player : players) {
      // Only the new spectator's frame has the current time to the deadline.
      MatchPart match = player.client().getMatch().withTimeLeft(spectator.getMatch().timeLeftMs());
      boolean online = !offlinePlayers.contains(player);
      panes.add(
          new Snapshot.Pane(Optional.of(panes.size()), online, player.client().getRoom(), match));
    }
    panes.add(new Snapshot.Pane(Optional.empty(), true, spectator.getRoom(), spectator.getMatch()));
    return List.copyOf(panes);
  }

  private void startMatch(int seatCount) {
    Manifest manifest = game.manifest();
    int minSeats = manifest.seating() == Seating.FIXED ? manifest.minSeats() : 0;
    Refusal.throwUnless(
        seatCount >= minSeats && seatCount <= manifest.maxSeats(),
        Refusal.BAD_REQUEST,
        "seats must be from " + minSeats + " to " + manifest.maxSeats());
    while (players.size() < seatCount) {
      addPlayer(Optional.empty());
    }
    if (seatCount > 0 && getPlayer(0).room().status() == RoomView.Status.LOBBY) {
      requireAccepted(getPlayer(0).triesTo(Player::starts));
    }
  }

  private void addPlayer(Optional<RawJson> move) {
    Player<Object, Object> player = table.guest("Player " + players.size());
    requireAccepted(player.triesToJoin(move.map(this::parseMove)));
    players.add(player);
  }

  private void playBotMove(Player<Object, Object> player, String level) {
    Bot<Object, Object> bot =
        game.bots().stream()
            .filter(candidate -> candidate.level().equals(level))
            .findFirst()
            .orElseThrow(() -> new Refusal(Refusal.BAD_REQUEST, "there is no bot " + level));
    Refusal.throwUnless(
        player.isAwaited(),
        Refusal.WRONG_STATUS,
        "a bot move requires that " + player + " is awaited");
    Object move =
        definition
            .guard(() -> bot.strategy().choose(player.seat(), player.view(), botChance))
            .orElseThrow(
                () -> new Refusal(Refusal.WRONG_STATUS, "bot " + level + " chose no move"));
    requireAccepted(player.tries(move));
  }

  private void setOnline(Player<Object, Object> player, boolean online) {
    if (online && offlinePlayers.remove(player)) {
      player.connects();
    } else if (!online && offlinePlayers.add(player)) {
      player.disconnects();
    }
  }

  private Duration getTimeToDeadline() {
    Optional<Duration> timeLeft =
        players.isEmpty() ? Optional.empty() : table.spectator().timeLeft();
    return timeLeft.orElseThrow(() -> new Refusal(Refusal.WRONG_STATUS, "there is no deadline"));
  }

  private Object parseMove(RawJson move) {
    // Called for its Refusal, which names the invalid field.
    definition.parseMove(move);
    return moveCodec.read(move);
  }

  private Player<Object, Object> getPlayer(int index) {
    Refusal.throwUnless(
        index >= 0 && index < players.size(), Refusal.BAD_REQUEST, "no such player: " + index);
    return players.get(index);
  }

  private Player<Object, Object> getOnlinePlayer(int index) {
    Player<Object, Object> player = getPlayer(index);
    Refusal.throwUnless(
        !offlinePlayers.contains(player), Refusal.WRONG_STATUS, player + " is offline");
    return player;
  }

  private static void requireAccepted(String answer) {
    Refusal.throwUnless(answer.equals(Player.OK), answer, "the room refused the command");
  }
}
