package umpire.games.duelarena;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import umpire.games.duelarena.combat.Tactics;
import umpire.games.duelarena.items.Slot;
import umpire.games.duelarena.items.Stack;
import umpire.games.duelarena.view.UnseenResult;

/** What follows a player between worlds besides their items, such as where these lie. */
public record Profile(
    List<Optional<Stack>> inventory,
    SortedMap<Slot, Stack> worn,
    Tactics tactics,
    Optional<UnseenResult> unseenResult) {}
