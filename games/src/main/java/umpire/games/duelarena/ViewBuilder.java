package umpire.games.duelarena;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import umpire.api.Lists;
import umpire.api.Viewer;
import umpire.games.duelarena.combat.Combatant;
import umpire.games.duelarena.combat.Fighter;
import umpire.games.duelarena.combat.Loadout;
import umpire.games.duelarena.combat.Special;
import umpire.games.duelarena.combat.Tactics;
import umpire.games.duelarena.items.Goods;
import umpire.games.duelarena.items.Item;
import umpire.games.duelarena.items.Pack;
import umpire.games.duelarena.items.Stack;
import umpire.games.duelarena.items.WornGear;
import umpire.games.duelarena.map.Walker;
import umpire.games.duelarena.refusal.Refusal;
import umpire.games.duelarena.terms.DuelState;
import umpire.games.duelarena.terms.Offer;
import umpire.games.duelarena.terms.Rulebook;
import umpire.games.duelarena.terms.Stake;
import umpire.games.duelarena.view.Lot;
import umpire.games.duelarena.view.Me;
import umpire.games.duelarena.view.MyDuel;
import umpire.games.duelarena.view.View;

/**
 * Selects what one viewer may know of {@code state}. Lists, maps and avatars are the state's own,
 * so those that are unchanged are the same references in successive views.
 */
record ViewBuilder(WorldState state, Setting setting) {
  private static final Me.Condition FRESH_CONDITION = buildCondition(Fighter.fresh());

  View buildView(Viewer viewer) {
    return viewer
        .seat()
        .flatMap(seat ->
            Optional.ofNullable(state.goods().get(seat))
                .flatMap(viewer::peek)
                .map(goods -> buildPlayerView(seat, goods)))
        .orElseGet(this::buildSpectatorView);
  }

  private View buildSpectatorView() {
    PublicView publicView = state.spectacle();
    return new View(
        Optional.empty(),
        publicView.crowd(),
        publicView.bouts(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        publicView.scoreboard());
  }

  private View buildPlayerView(int seat, Goods goods) {
    Walker walker = requireNonNull(state.walkers().get(seat));
    Optional<Duel> duel = state.findDuel(seat);
    return new View(
        Optional.of(buildMe(seat, walker, goods, duel)),
        state.spectacle().listAvatarsInSight(walker.tile()),
        state.spectacle().listBoutsInSight(walker.tile(), setting),
        Optional.ofNullable(state.challenges().get(seat)),
        duel.map(mine -> buildDuel(mine, seat, goods)),
        Optional.ofNullable(state.results().get(seat)),
        state.unseenResults().flatMap(bySeat -> Optional.ofNullable(bySeat.get(seat))),
        state.spectacle().scoreboard());
  }

  private Me buildMe(int seat, Walker walker, Goods goods, Optional<Duel> duel) {
    Fighter fighter = duel.isPresent() ? duel.get().fighter(seat) : Fighter.fresh();
    WornGear gear = getGear(seat);
    Tactics tactics = requireNonNull(state.tactics().get(seat));
    Loadout loadout = Loadout.of(gear, tactics);
    return new Me(
        walker.tile().x(),
        walker.tile().z(),
        fighter.hp(),
        walker.destination(),
        walker.running(),
        setting.grid().layout().hospital().contains(walker.tile()),
        goods.inventory(),
        goods.worn(),
        goods.listBankStacks(),
        loadout.bonuses(),
        new Me.Offence(
            loadout.style(),
            tactics.stance(),
            tactics.spell(),
            loadout.range(),
            loadout.ticks(),
            new Combatant(fighter, loadout).maxHit(),
            loadout.special().map(Special::cost),
            duel.flatMap(mine -> Acts.bar(mine.rulebook(), loadout, gear)).map(Refusal::name),
            tactics.autoRetaliate()),
        fighter.equals(Fighter.fresh()) ? FRESH_CONDITION : buildCondition(fighter));
  }

  private static Me.Condition buildCondition(Fighter fighter) {
    return new Me.Condition(
        fighter.prayers().points(),
        fighter.prayers().active(),
        fighter.energy().percent(),
        fighter.energy().armed(),
        fighter.boosts().melee(),
        fighter.boosts().ranged(),
        fighter.pace().attacking(),
        fighter.pace().toBite() > 0);
  }

  private MyDuel buildDuel(Duel duel, int seat, Goods goods) {
    int opponent = duel.opponent(seat);
    Rulebook book = duel.rulebook();
    boolean onRules = duel.state() == DuelState.RULES;
    List<Lot> mine = Lot.of(duel.offer(seat).stacks(), setting.catalogue());
    List<Lot> theirs = Lot.of(duel.offer(opponent).stacks(), setting.catalogue());
    long myValue = Lot.total(mine);
    long theirValue = Lot.total(theirs);
    return new MyDuel(
        duel.id(),
        duel.state(),
        opponent,
        duel.terms().number(),
        book.rules(),
        book.bans(),
        onRules ? book.listBlockedRules() : List.of(),
        onRules ? book.listBlockedSlots() : List.of(),
        book.restrictsGear() ? listUnwearableItems(goods, book) : List.of(),
        mine,
        theirs,
        duel.state().isSetUp() ? Lists.map(duel.offer(seat).stakes(), Stake::slot) : List.of(),
        myValue,
        theirValue,
        duel.offer(seat).accepted(),
        duel.offer(opponent).accepted(),
        Offer.isLopsided(myValue, theirValue),
        getGear(opponent),
        duel.offer(opponent).changes(),
        duel.inArena().map(Duel.InArena::arena),
        duel.state() == DuelState.CONFIRMING
            && Arenas.firstFree(setting, state.duels().values()).isEmpty(),
        findGearToBank(duel, seat, goods));
  }

  private Optional<List<String>> findGearToBank(Duel duel, int seat, Goods goods) {
    if (!duel.state().isSetUp() || !duel.rulebook().restrictsGear()) {
      return Optional.empty();
    }
    List<String> itemIds =
        Arenas.removeStakesAndGear(new Pack(goods, setting.catalogue()), duel, seat);
    return itemIds.isEmpty() ? Optional.empty() : Optional.of(itemIds);
  }

  private List<String> listUnwearableItems(Goods goods, Rulebook book) {
    return goods
        .carried()
        .filter(
            stack -> setting.catalogue().of(stack) instanceof Item.Gear gear && !book.allows(gear))
        .map(Stack::item)
        .distinct()
        .toList();
  }

  private WornGear getGear(int seat) {
    return WornGear.from(requireNonNull(state.gear().get(seat)), setting.catalogue());
  }
}
