package umpire.games.duelarena;

import static umpire.games.duelarena.Yard.duel;
import static umpire.games.duelarena.Yard.slot;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import umpire.games.duelarena.combat.Prayer;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.terms.Rule;
import umpire.games.duelarena.view.View;
import umpire.testkit.Golden;
import umpire.testkit.Player;
import umpire.testkit.Table;

/** One whole duel as text: each move or tick, then the fields of each view that it changed. */
class GoldenTest {
  final Yard yard = new Yard(Table.of(Yard.GAME).seed(1));
  final List<Player<Move, View>> viewers = List.of(yard.ada, yard.bo, yard.table.spectator());
  final Map<Player<Move, View>, Map<String, String>> seen = new HashMap<>();
  final StringBuilder text = new StringBuilder();

  void play(Player<Move, View> player, Move move) {
    player.plays(move);
    show(player + " plays " + Golden.toJson(Move.class, move));
  }

  void agree() {
    Stream.of(yard.ada, yard.bo)
        .forEach(player -> play(player, new Move.Accept(duel(player).terms())));
  }

  void tickWhile(DuelState state) {
    while (yard.ada.view().duel().filter(duel -> duel.state() == state).isPresent()) {
      yard.ticks(1);
      show("a tick passes");
    }
  }

  void show(String event) {
    var viewersByChange = new LinkedHashMap<String, List<String>>();
    for (var viewer : viewers) {
      var now = new LinkedHashMap<String, String>();
      flatten("", JsonMapper.shared().readTree(Golden.toJson(View.class, viewer.view())), now);
      Map<String, String> before = seen.getOrDefault(viewer, Map.of());
      seen.put(viewer, now);
      Stream.concat(now.keySet().stream(), before.keySet().stream())
          .distinct()
          .filter(field -> !Objects.equals(now.get(field), before.get(field)))
          .map(field -> now.containsKey(field) ? field + " = " + now.get(field) : "no " + field)
          .forEach(change ->
              viewersByChange
                  .computeIfAbsent(change, any -> new ArrayList<>())
                  .add(viewer.toString()));
    }
    text.append(event).append('\n');
    viewersByChange.forEach((change, who) ->
        text.append(
            "  %s: %s\n"
                .formatted(
                    who.size() == viewers.size() ? "everyone" : String.join(", ", who), change)));
  }

  /** Down to the fields of a player, a duel or a fight. */
  static void flatten(String path, JsonNode node, Map<String, String> fields) {
    if (path.matches("|/me|/duel|/fights/\\d+")) {
      node.forEachEntry((name, value) -> flatten(path + "/" + name, value, fields));
    } else if (path.matches("/players|/fights|/me/inventory")) {
      IntStream.range(0, node.size()).forEach(i -> flatten(path + "/" + i, node.get(i), fields));
    } else {
      fields.put(path, node.toString());
    }
  }

  @Test
  void aStakedDuelPlaysAsRecorded() throws IOException {
    var ada = yard.ada;
    var bo = yard.bo;
    show("Ada and Bo have joined");
    play(ada, new Move.Challenge(bo.seat()));
    play(bo, new Move.Respond(ada.seat(), true));
    play(ada, new Move.ToggleRule(Rule.NO_FOOD));
    play(bo, new Move.ToggleSlot(Slot.BODY));
    play(bo, new Move.Equip(slot(bo, "raven-longbow")));
    play(ada, new Move.Equip(slot(ada, "fang-dagger")));
    agree();
    play(ada, new Move.Stake(slot(ada, "coins"), 20_000));
    play(bo, new Move.Stake(slot(bo, "ruby"), 2));
    agree();
    agree();
    tickWhile(DuelState.COUNTDOWN);
    play(bo, new Move.Use(slot(bo, "hawkeye-potion")));
    play(bo, new Move.Pray(Prayer.EMPOWER_RANGED, true));
    play(bo, new Move.Attack());
    play(ada, new Move.ArmSpecial(true));
    play(ada, new Move.Attack());
    tickWhile(DuelState.FIGHTING);
    tickWhile(DuelState.FINISHED);
    yard.table
        .ledger()
        .audit()
        .forEach(entry -> text.append("audit ").append(entry.json()).append('\n'));
    Golden.check(Path.of("src/test/golden/duel-arena.txt"), text.toString());
  }
}
