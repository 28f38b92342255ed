package umpire.games.duelarena;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import umpire.api.Lists;
import umpire.games.duelarena.items.Goods;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.items.Stack;
import umpire.games.duelarena.map.Tile;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.terms.Rule;
import umpire.games.duelarena.view.Bout;
import umpire.games.duelarena.view.Me;
import umpire.games.duelarena.view.MyDuel;
import umpire.games.duelarena.view.Result;
import umpire.games.duelarena.view.View;
import umpire.testkit.GameLoader;
import umpire.testkit.Player;
import umpire.testkit.Table;

/** A private world in a real room, with Ada and Bo in its lobby, and the steps of a duel. */
final class Yard {
  static final DuelArena GAME = game(Optional.empty());
  static final int PARTNER = 0;
  static final Tile HOSPITAL = new Tile(70, 60);

  final Table<?, Move, View> table;
  final Player<Move, View> ada;
  final Player<Move, View> bo;

  Yard() {
    this(Table.of(GAME));
  }

  Yard(Table<?, Move, View> table) {
    this.table = table;
    ada = table.seat("Ada");
    bo = table.seat("Bo");
  }

  static DuelArena game(Optional<Path> manifests) {
    return new DuelArenaFactory().create(GameLoader.openManifests(manifests));
  }

  /** The text of a bundled manifest. */
  static String bundled(String name) throws IOException {
    return Files.readString(Path.of("src/main/resources/manifests/duel-arena", name));
  }

  /** Saves a manifest to an operator's folder, and gives the folder. */
  static Optional<Path> save(Path folder, String name, byte[] content) throws IOException {
    Files.write(Files.createDirectories(folder.resolve("duel-arena")).resolve(name), content);
    return Optional.of(folder);
  }

  /** The game with some text of one manifest replaced. */
  static DuelArena edited(Path folder, String name, String old, String with) throws IOException {
    assertThat(bundled(name)).contains(old);
    String text = bundled(name).replaceFirst(Pattern.quote(old), Matcher.quoteReplacement(with));
    return game(save(folder, name, text.getBytes(UTF_8)));
  }

  void ticks(int count) {
    table.pass(Duration.ofMillis(600L * count));
  }

  void until(BooleanSupplier done) {
    for (int tick = 0; !done.getAsBoolean(); tick++) {
      assertThat(tick).as("ticks waited").isLessThan(2000);
      ticks(1);
    }
  }

  void walk(Player<Move, View> player, Tile goal) {
    player.plays(new Move.Walk(goal.x(), goal.z()));
    until(() -> me(player).destination().isEmpty());
  }

  /** Ada challenges Bo, and they are on the rules screen. */
  Yard meet() {
    meet(ada, bo);
    return this;
  }

  static void meet(Player<Move, View> one, Player<Move, View> other) {
    one.plays(new Move.Challenge(other.seat()));
    other.plays(new Move.Respond(one.seat(), true));
  }

  /** Both accept the screen. */
  Yard agree() {
    accept(ada);
    accept(bo);
    return this;
  }

  static void accept(Player<Move, View> player) {
    player.plays(new Move.Accept(duel(player).terms()));
  }

  /** Goes as far as a step of a duel with these toggles, and 1,000 coins against 3 rubies. */
  Yard reach(DuelState state, Move... toggles) {
    meet();
    Stream.of(toggles).forEach(ada::plays);
    while (duel(ada).state() != state) {
      switch (duel(ada).state()) {
        case STAKES -> {
          ada.plays(new Move.Stake(slot(ada, "coins"), 1000));
          bo.plays(new Move.Stake(slot(bo, "ruby"), 3));
          agree();
        }
        case RULES, CONFIRMING -> agree();
        case COUNTDOWN -> ticks(1);
        case FIGHTING -> {
          bo.plays(new Move.SetAutoRetaliate(false));
          ada.plays(new Move.Attack());
          until(() -> duel(ada).state() == DuelState.FINISHED);
        }
        case FINISHED -> throw new AssertionError("it went past " + state);
      }
    }
    return this;
  }

  Yard fight(Rule... rules) {
    return reach(
        DuelState.FIGHTING, Stream.of(rules).map(Move.ToggleRule::new).toArray(Move[]::new));
  }

  /** Checks who owns the stakes of {@link #reach}, in their views and in the ledger. */
  void assertWinner(Optional<Player<Move, View>> winner) {
    int adasShare = winner.map(player -> player == ada ? 1 : -1).orElse(0);
    long coins = adasShare < 0 ? 1000 : 0;
    long rubies = adasShare > 0 ? 3 : 0;
    assertOwns(ada, 100_000 - coins, 10 + rubies);
    assertOwns(bo, 100_000 + coins, 10 - rubies);
  }

  private void assertOwns(Player<Move, View> player, long coins, long rubies) {
    assertThat(table.ledger().holdings(player))
        .containsEntry("coins", coins)
        .containsEntry("ruby", rubies);
    assertThat(table.ledger().escrow(player)).isEmpty();
  }

  static Me me(Player<Move, View> player) {
    return player.view().me().orElseThrow();
  }

  static Tile tile(Player<Move, View> player) {
    return new Tile(me(player).x(), me(player).z());
  }

  static MyDuel duel(Player<Move, View> player) {
    return player.view().duel().orElseThrow();
  }

  static Bout bout(Player<Move, View> player) {
    return player.view().fights().getFirst();
  }

  static Result result(Player<Move, View> player) {
    return player.view().lastDuel().orElseThrow();
  }

  /** The first inventory slot that holds an item. */
  static int slot(Player<Move, View> player, String item) {
    int slot =
        Lists.map(me(player).inventory(), held -> held.map(Stack::item)).indexOf(Optional.of(item));
    assertThat(slot).as("the slot of " + item).isNotNegative();
    return slot;
  }

  static void wear(Player<Move, View> player, String item) {
    player.plays(new Move.Equip(slot(player, item)));
  }

  /** All that their view shows them to own. */
  static SortedMap<String, Long> owned(Player<Move, View> player) {
    return owned(me(player));
  }

  static SortedMap<String, Long> owned(Me me) {
    var bank = new TreeMap<String, Long>();
    me.bank().forEach(stack -> bank.put(stack.item(), stack.quantity()));
    return new Goods(me.inventory(), me.equipment(), bank).totals();
  }

  /** Leaves no slot of the inventory free, by taking off gear. */
  static void fillInventory(Player<Move, View> player) {
    for (Slot slot : List.of(Slot.values()).reversed()) {
      if (me(player).inventory().contains(Optional.<Stack>empty())) {
        player.plays(new Move.Unequip(slot));
      }
    }
  }
}
