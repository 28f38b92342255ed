package umpire.games.duelarena;

import java.util.List;
import java.util.Optional;
import umpire.api.Absence;
import umpire.api.Bot;
import umpire.api.Context;
import umpire.api.Economy;
import umpire.api.Event;
import umpire.api.Game;
import umpire.api.Manifest;
import umpire.api.Migration;
import umpire.api.Status;
import umpire.api.Step;
import umpire.api.Viewer;
import umpire.api.World;
import umpire.games.duelarena.bot.SparringPartner;
import umpire.games.duelarena.combat.Prayer;
import umpire.games.duelarena.combat.Spell;
import umpire.games.duelarena.combat.Stance;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.map.Tile;
import umpire.games.duelarena.refusal.Refusal;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.terms.Rule;
import umpire.games.duelarena.view.View;

/** A live tile world where players agree on rules, stake items and fight. */
public final class DuelArena
    implements Game<Options, WorldState, Move, View>, Economy<WorldState, Profile, DuelReport> {
  /** Raise it, and add a migration, whenever stored states no longer fit the rules. */
  private static final int VERSION = 2;

  private static final int MAX_PLAYERS = 200;

  private final Setting setting;
  private final Manifest manifest;

  public DuelArena(Setting setting) {
    this.setting = setting;

    manifest =
        Manifest.open("duel-arena", "Duel Arena", MAX_PLAYERS + 1)
            .withVersion(VERSION)
            .withAbsence(Absences.OUTSIDE_DUEL)
            .withWorld(new World(true, List.of(SparringPartner.LEVEL)));
  }

  @Override
  public Manifest manifest() {
    return manifest;
  }

  @Override
  public Options defaults() {
    return new Options(setting.grid().layout(), setting.catalogue().items());
  }

  @Override
  public Step<WorldState> start(Options options, int seats, Context context) {
    return options.equals(defaults())
        ? Step.next(WorldState.createEmpty())
        : Step.refuse(Refusal.OPTIONS_ARE_FIXED.name());
  }

  @Override
  public List<Migration> migrations() {
    return List.of(Migration.from(setting.computeFormat1Version()).withSameRules());
  }

  @Override
  public Step<WorldState> resume(Options options, WorldState state, Context context) {
    if (!options.equals(defaults())) {
      return new ManifestChange(options, setting, state, context).adaptWorld();
    }
    var world = new StateBuilder(state, setting, context);
    world.refreshGear();
    return world.buildStep();
  }

  @Override
  public Options resumeOptions(Options options) {
    return defaults();
  }

  @Override
  public Step<WorldState> step(WorldState state, Event<Move> event, Context context) {
    var world = new StateBuilder(state, setting, context);
    try {
      switch (event) {
        case Event.Moved<Move>(int seat, Move move) -> play(world, seat, move);
        case Event.TimeUp<Move>() -> Ticks.runTick(world);
        case Event.Joined<Move> joined -> {
          Arrivals.admit(world, joined.seat(), joined.belongings());
          joined.move().ifPresent(move -> play(world, joined.seat(), move));
        }
        case Event.BotSeated<Move>(int seat) -> Arrivals.admitBot(world, seat);
        case Event.Stranded<Move>(int seat) -> Absences.markPresence(world, seat, false);
        case Event.Presence<Move>(int seat, boolean online) when world.isFormat1Replay() ->
            Format1Absences.replayPresence(world, seat, online);
        case Event.Presence<Move>(int seat, boolean online) ->
            Absences.markPresence(world, seat, online);
        case Event.Left<Move>(int seat) -> Absences.leaveWorld(world, seat);
      }
    } catch (Refusal.Raised raised) {
      return Step.refuse(raised.refusal().name());
    }
    return world.buildStep();
  }

  private static void play(StateBuilder world, int seat, Move move) {
    switch (move) {
      case Move.Challenge(int target) -> Challenges.send(world, seat, target);
      case Move.Respond(int from, boolean accept) -> Challenges.answer(world, seat, from, accept);
      case Move.ToggleRule(Rule rule) -> Negotiation.toggle(world, seat, rule);
      case Move.ToggleSlot(Slot slot) -> Negotiation.toggle(world, seat, slot);
      case Move.Stake(int slot, long quantity) -> Negotiation.stake(world, seat, slot, quantity);
      case Move.Unstake(int index) -> Negotiation.unstake(world, seat, index);
      case Move.Accept(int terms) -> Negotiation.accept(world, seat, terms);
      case Move.Cancel() -> Negotiation.cancel(world, seat);
      case Move.Forfeit() -> Acts.forfeit(world, seat);
      case Move.Walk(int x, int z) -> Walking.send(world, seat, new Tile(x, z));
      case Move.Run(boolean on) -> Walking.run(world, seat, on);
      case Move.Attack() -> Acts.attack(world, seat);
      case Move.Equip(int slot) -> Packing.equip(world, seat, slot);
      case Move.Unequip(Slot slot) -> Packing.unequip(world, seat, slot);
      case Move.Use(int slot) -> Acts.use(world, seat, slot);
      case Move.Drop(int slot) -> Packing.drop(world, seat, slot);
      case Move.SetStance(Stance stance) -> Acts.choose(world, seat, stance);
      case Move.SetSpell(Optional<Spell> spell) -> Acts.choose(world, seat, spell);
      case Move.Pray(Prayer prayer, boolean on) -> Acts.pray(world, seat, prayer, on);
      case Move.ArmSpecial(boolean on) -> Acts.armSpecial(world, seat, on);
      case Move.Deposit(int slot, long quantity) -> Packing.deposit(world, seat, slot, quantity);
      case Move.Withdraw(String item, long quantity) ->
          Packing.withdraw(world, seat, item, quantity);
      case Move.DepositAll() -> Packing.depositAll(world, seat);
      case Move.SetAutoRetaliate(boolean on) -> Acts.setAutoRetaliate(world, seat, on);
      case Move.DismissResult(String duel) -> world.removeUnseenResult(seat, duel);
      case Move.Restock() -> Packing.restock(world, seat);
    }
  }

  @Override
  public View view(WorldState state, Viewer viewer) {
    return new ViewBuilder(state, setting).buildView(viewer);
  }

  @Override
  public Absence absence(WorldState state, int seat) {
    return Absences.getPolicy(state, seat);
  }

  @Override
  public Status status(WorldState state) {
    return new Status.Playing(0, Ticks.computeDeadline(state));
  }

  @Override
  public boolean awaits(int seat, View view) {
    return view.duel()
        .map(
            duel -> duel.state().isSetUp() ? !duel.iAccepted() : duel.state() == DuelState.FIGHTING)
        .orElseGet(() ->
            view.challenge().filter(sent -> sent.isPending() && sent.to() == seat).isPresent());
  }

  @Override
  public boolean isSettled(WorldState state, int seat) {
    return state.findDuel(seat).isEmpty();
  }

  @Override
  public List<Bot<View, Move>> bots() {
    return List.of(SparringPartner.bot(setting.catalogue()));
  }
}
