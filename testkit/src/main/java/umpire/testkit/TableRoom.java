package umpire.testkit;

import java.util.Optional;
import umpire.api.Bot;
import umpire.api.Game;
import umpire.engine.json.RawJson;
import umpire.engine.protocol.Command;
import umpire.engine.protocol.NewRoom;
import umpire.engine.spi.RoomRequest;
import umpire.testkit.fake.FakeClient;
import umpire.testkit.fake.FakeServer;
import umpire.testkit.fake.RecordingChannel;

/** The game and the room that the players of one {@link Table} share. The first join creates it. */
final class TableRoom<O, M, V> {
  private final Game<O, ?, M, V> game;
  private final GameCodecs<O, M, V> codecs;
  private final FakeServer server;
  private final String id;
  private O options;
  private boolean created;

  TableRoom(Game<O, ?, M, V> game, FakeServer server, String id) {
    this.game = game;
    this.server = server;
    this.id = id;
    codecs = GameCodecs.of(game);
    options = game.defaults();
  }

  GameCodecs<O, M, V> getCodecs() {
    return codecs;
  }

  Bot<V, M> getBot(String level) {
    return game.bots().stream()
        .filter(bot -> bot.level().equals(level))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("the game has no bot of level " + level));
  }

  void setOptions(O options) {
    this.options = options;
  }

  /** Records that the room exists, so that no join tries to create it. */
  void markCreated() {
    created = true;
  }

  /** Requests a seat for {@code client}, and returns the answer. */
  String join(FakeClient client, Optional<RawJson> move) {
    if (!created) {
      return create(client, move);
    }
    if (!client.isConnected()) {
      client.connect();
    }
    return client.executeCommand(commandId -> new Command.Join(commandId, move));
  }

  Replay<V> buildReplay(Optional<String> guestId) {
    return Replay.from(
        server.getLastFinishedMatch(id).buildReplay(server.getCatalog(), guestId).frames(),
        codecs.views());
  }

  private String create(FakeClient creator, Optional<RawJson> move) {
    Optional<RawJson> optionsJson = Optional.of(codecs.options().write(options));
    var newRoom = new NewRoom(game.manifest().id(), optionsJson, move, Optional.empty());
    Optional<String> refusalCode =
        creator
            .executeRequest(channel -> new RoomRequest.Create(channel, newRoom))
            .getFirstRefusal();
    // The room may exist despite a refusal, if the creator's inventory could not be claimed.
    created = server.getStore().hasRoom(id);
    if (refusalCode.isEmpty()) {
      creator.connect();
    }
    return refusalCode.orElse(RecordingChannel.OK);
  }
}
