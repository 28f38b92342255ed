package umpire.games.duelarena;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import umpire.api.Account;
import umpire.api.Context;
import umpire.api.Effect;
import umpire.api.Lists;
import umpire.api.Secret;
import umpire.api.Step;
import umpire.games.duelarena.collection.SortedArrayMap;
import umpire.games.duelarena.combat.Loadout;
import umpire.games.duelarena.combat.Tactics;
import umpire.games.duelarena.items.Goods;
import umpire.games.duelarena.items.Pack;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.items.Stack;
import umpire.games.duelarena.items.WornGear;
import umpire.games.duelarena.map.Walker;
import umpire.games.duelarena.refusal.Refusal;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.view.Invitation;
import umpire.games.duelarena.view.Result;
import umpire.games.duelarena.view.UnseenResult;

/**
 * Builds the next {@link WorldState}, and the effects, of one step. It copies a collection only on
 * a write, so a getter's result is a snapshot. A refusal discards the builder, so a rule may refuse
 * after it has written.
 */
final class StateBuilder {
  private static final SortedArrayMap<Integer, UnseenResult> NO_UNSEEN_RESULTS =
      SortedArrayMap.from(new TreeMap<Integer, UnseenResult>());

  final Setting setting;
  final Context context;
  final long tick;

  private SortedSet<Integer> bots;
  private SortedArrayMap<Integer, Walker> walkers;
  private SortedArrayMap<Integer, Secret<Goods>> goods;
  private SortedArrayMap<Integer, SortedMap<Slot, String>> gear;
  private SortedArrayMap<Integer, Tactics> tactics;
  private SortedArrayMap<Integer, Long> away;
  private SortedArrayMap<Integer, Invitation> challenges;
  private SortedArrayMap<Integer, Duel> duels;
  private SortedArrayMap<Integer, Result> results;

  private SortedArrayMap<Integer, UnseenResult> unseenResults;
  private List<ChallengeCooldown> cooldowns;
  private final PublicView previousPublicView;
  private final List<Effect> effects = new ArrayList<>();
  private final SortedSet<Integer> unsavedSeats = new TreeSet<>();

  /** Each write that can change an avatar must add its seat. */
  private final List<Integer> dirtySeats = new ArrayList<>();

  StateBuilder(WorldState state, Setting setting, Context context) {
    this.setting = setting;
    this.context = context;
    tick = context.now() / Ticks.MS;
    bots = state.bots();
    walkers = SortedArrayMap.from(state.walkers());
    goods = SortedArrayMap.from(state.goods());
    gear = SortedArrayMap.from(state.gear());
    tactics = SortedArrayMap.from(state.tactics());
    away = SortedArrayMap.from(state.away());
    challenges = SortedArrayMap.from(state.challenges());
    duels = SortedArrayMap.from(state.duels());
    results = SortedArrayMap.from(state.results());
    unseenResults = state.unseenResults().map(SortedArrayMap::from).orElse(NO_UNSEEN_RESULTS);
    cooldowns = state.cooldowns().orElse(List.of());
    previousPublicView = state.spectacle();
  }

  /** Returns the first tick by which {@code tickCount} whole ticks will have passed. */
  long computeTickAfter(int tickCount) {
    return Math.ceilDiv(context.now(), Ticks.MS) + tickCount;
  }

  Set<Integer> getSeats() {
    return walkers.keySet();
  }

  boolean hasPlayer(int seat) {
    return walkers.containsKey(seat);
  }

  void removePlayer(int seat) {
    saveProfiles();
    if (isBot(seat)) {
      bots = new TreeSet<>(bots);
      bots.remove(seat);
    }
    walkers = walkers.withoutKey(seat);
    goods = goods.withoutKey(seat);
    gear = gear.withoutKey(seat);
    tactics = tactics.withoutKey(seat);
    away = away.withoutKey(seat);
    challenges = challenges.withoutKey(seat);
    results = results.withoutKey(seat);
    unseenResults = unseenResults.withoutKey(seat);
    cooldowns =
        cooldowns.stream().filter(each -> each.from() != seat && each.to() != seat).toList();
    dirtySeats.add(seat);
  }

  boolean isBot(int seat) {
    return bots.contains(seat);
  }

  void addBot(int seat) {
    bots = new TreeSet<>(bots);
    bots.add(seat);
  }

  Walker getWalker(int seat) {
    return requireNonNull(walkers.get(seat));
  }

  void putWalker(int seat, Walker walker) {
    Walker previous = walkers.get(seat);
    if (previous == null || !previous.tile().equals(walker.tile())) {
      dirtySeats.add(seat);
    }
    walkers = walkers.withEntry(seat, walker);
  }

  /** Replaces every walker with the result of {@code update}, in one copy of the map. */
  void updateWalkers(UnaryOperator<Walker> update) {
    walkers =
        walkers.mapValues((seat, previous) -> {
          Walker walker = update.apply(previous);
          if (!previous.tile().equals(walker.tile())) {
            dirtySeats.add(seat);
          }
          return walker;
        });
  }

  Goods getGoods(int seat) {
    return context.open(requireNonNull(goods.get(seat)));
  }

  /** The caller must record each change in the seat's total holdings as a transfer. */
  void putGoods(int seat, Goods newGoods) {
    goods = goods.withEntry(seat, context.hide(newGoods, seat));
    unsavedSeats.add(seat);
    var itemIds = new TreeMap<Slot, String>();
    newGoods.worn().forEach((slot, stack) -> itemIds.put(slot, stack.item()));
    if (!itemIds.equals(gear.get(seat))) {
      gear = gear.withEntry(seat, new WornGear(itemIds, setting.catalogue()));
      dirtySeats.add(seat);
    }
  }

  Pack createPack(int seat) {
    return new Pack(getGoods(seat), setting.catalogue());
  }

  /** Applies {@code update} to a pack of the seat's goods, and calls {@link #putGoods}. */
  void updateGoods(int seat, Consumer<Pack> update) {
    Pack pack = createPack(seat);
    update.accept(pack);
    putGoods(seat, pack.buildGoods());
  }

  WornGear getGear(int seat) {
    return WornGear.from(requireNonNull(gear.get(seat)), setting.catalogue());
  }

  /** Derives each {@link WornGear} from the current catalogue, as a loaded world needs. */
  void refreshGear() {
    gear = gear.mapValues((_, itemIds) -> new WornGear(itemIds, setting.catalogue()));
    dirtySeats.addAll(gear.keySet());
  }

  Tactics getTactics(int seat) {
    return requireNonNull(tactics.get(seat));
  }

  void putTactics(int seat, Tactics newTactics) {
    tactics = tactics.withEntry(seat, newTactics);
    unsavedSeats.add(seat);
  }

  Loadout getLoadout(int seat) {
    return Loadout.of(getGear(seat), getTactics(seat));
  }

  /** Whether this step replays an event of stored format 1, which must have its original result. */
  boolean isFormat1Replay() {
    return context
        .replayedVersion()
        .filter(version -> version == setting.computeFormat1Version())
        .isPresent();
  }

  /** See {@link WorldState#away}. */
  Map<Integer, Long> getAway() {
    return away;
  }

  boolean isAway(int seat) {
    return away.containsKey(seat);
  }

  void putAway(int seat, long sinceTick) {
    away = away.withEntry(seat, sinceTick);
    dirtySeats.add(seat);
  }

  void removeAway(int seat) {
    away = away.withoutKey(seat);
    dirtySeats.add(seat);
  }

  /** Returns each seat's latest challenge, so one challenge can occur twice. */
  Collection<Invitation> getChallenges() {
    return challenges.values();
  }

  Optional<Invitation> findChallenge(int seat) {
    return Optional.ofNullable(challenges.get(seat));
  }

  void putChallenge(int seat, Invitation challenge) {
    challenges = challenges.withEntry(seat, challenge);
    dirtySeats.add(seat);
  }

  void removeChallenge(int seat) {
    challenges = challenges.withoutKey(seat);
    dirtySeats.add(seat);
  }

  Collection<Duel> getDuels() {
    return duels.values();
  }

  Optional<Duel> findDuel(int seat) {
    return Duel.find(duels, challenges, seat);
  }

  /**
   * Returns the duel of {@code seat}, or refuses the move unless it is in {@code expectedState}.
   */
  Duel requireDuel(int seat, DuelState expectedState) {
    Duel duel = findDuel(seat).orElseThrow(Refusal.NOT_IN_DUEL::raised);
    Refusal.INVALID_STATE.unless(duel.state() == expectedState);
    return duel;
  }

  void putDuel(Duel duel) {
    duels = duels.withEntry(duel.seats().getFirst(), duel);
    dirtySeats.addAll(duel.seats());
  }

  void removeDuel(Duel duel) {
    duels = duels.withoutKey(duel.seats().getFirst());
    dirtySeats.addAll(duel.seats());
  }

  void putResult(int seat, Result result) {
    results = results.withEntry(seat, result);
  }

  void putUnseenResult(int seat, UnseenResult result) {
    unseenResults = unseenResults.withEntry(seat, result);
    unsavedSeats.add(seat);
  }

  /** Does nothing unless the unseen result of {@code seat} is that of {@code duelId}. */
  void removeUnseenResult(int seat, String duelId) {
    UnseenResult result = unseenResults.get(seat);
    if (result != null && result.duel().equals(duelId)) {
      unseenResults = unseenResults.withoutKey(seat);
      unsavedSeats.add(seat);
    }
  }

  boolean hasCooldown(int from, int to) {
    return cooldowns.stream()
        .anyMatch(each -> each.from() == from && each.to() == to && tick < each.endTick());
  }

  /** Also discards the cooldowns that have expired. */
  void addCooldown(ChallengeCooldown cooldown) {
    cooldowns =
        Lists.plus(cooldowns.stream().filter(each -> tick < each.endTick()).toList(), cooldown);
  }

  void recordTransfer(Account from, Account to, Stack stack) {
    effects.add(new Effect.Transfer(from, to, stack.item(), stack.quantity()));
  }

  /** Records that {@code stack} was created for {@code seat}. A bot's items are in no ledger. */
  void recordIssue(int seat, Stack stack) {
    if (!isBot(seat)) {
      recordTransfer(Account.SOURCE, new Account.Holdings(seat), stack);
    }
  }

  /** Records that {@code seat} consumed or dropped {@code stack}. */
  void recordConsumption(int seat, Stack stack) {
    if (!isBot(seat)) {
      recordTransfer(new Account.Holdings(seat), Account.SINK, stack);
    }
  }

  void recordAudit(Duel duel, DuelReport report) {
    effects.add(new Effect.Audit(duel.id(), duel.seats(), report));
  }

  void recordOutcome(Effect.Duel outcome) {
    effects.add(outcome);
  }

  Step<WorldState> buildStep() {
    saveProfiles();
    PublicView publicView = new PublicViewUpdater(this).updateView(previousPublicView, dirtySeats);
    return Step.next(
        new WorldState(
            tick,
            bots,
            walkers,
            goods,
            gear,
            tactics,
            away,
            challenges,
            duels,
            results,
            publicView,
            unseenResults.isEmpty() ? Optional.empty() : Optional.of(unseenResults),
            cooldowns.isEmpty() ? Optional.empty() : Optional.of(cooldowns)),
        effects);
  }

  private void saveProfiles() {
    for (int seat : unsavedSeats) {
      if (!isBot(seat)) {
        Goods owned = getGoods(seat);
        effects.add(
            new Effect.SaveProfile(
                seat,
                new Profile(
                    owned.inventory(),
                    owned.worn(),
                    getTactics(seat),
                    Optional.ofNullable(unseenResults.get(seat)))));
      }
    }
    unsavedSeats.clear();
  }
}
