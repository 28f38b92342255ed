package umpire.testkit.fake;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import umpire.engine.json.RawJson;
import umpire.engine.ledger.Balances;
import umpire.engine.ledger.LedgerAccount;
import umpire.engine.ledger.LedgerChange;
import umpire.engine.ledger.PlayerInventory;
import umpire.engine.ledger.Reconciliation;
import umpire.engine.ledger.StoredProfile;

/** One game's ledger in a {@link MemoryStore}. Only the store can change it. */
public final class GameLedger {
  private final String game;
  private final Balances balances = new Balances();
  private final Set<String> players = new TreeSet<>();
  private final Map<String, String> roomsByPlayer = new TreeMap<>();
  private final Map<String, StoredProfile> profilesByPlayer = new HashMap<>();
  private final List<LedgerChange.Posting> postings = new ArrayList<>();
  private final List<LedgerChange.AuditEntry> auditEntries = new ArrayList<>();

  GameLedger(String game) {
    this.game = game;
  }

  /** Returns a copy of the balances of {@code account} by item, including those that are 0. */
  public SortedMap<String, Long> getBalances(LedgerAccount account) {
    return balances.getBalances(account);
  }

  /** Returns the id of the room that has claimed the inventory of {@code player}. */
  public Optional<String> findRoom(String player) {
    return Optional.ofNullable(roomsByPlayer.get(player));
  }

  public Optional<RawJson> findProfile(String player) {
    return Optional.ofNullable(profilesByPlayer.get(player)).map(StoredProfile::json);
  }

  /** Returns every posting, oldest first. */
  public List<LedgerChange.Posting> listPostings() {
    return List.copyOf(postings);
  }

  /** Returns every audit entry, oldest first. */
  public List<LedgerChange.AuditEntry> listAuditEntries() {
    return List.copyOf(auditEntries);
  }

  /** Checks every balance against the postings. */
  public Reconciliation reconcile() {
    var reconciliation = new Reconciliation();
    postings.forEach(posting -> reconciliation.addPosting(game, posting));
    for (String player : players) {
      boolean claimed = roomsByPlayer.containsKey(player);
      for (var account : List.of(LedgerAccount.holdings(player), LedgerAccount.escrow(player))) {
        getBalances(account)
            .forEach((item, quantity) ->
                reconciliation.addBalance(game, account, item, quantity, claimed));
      }
    }
    return reconciliation;
  }

  /** Returns the inventory of {@code player}. Its room is "" if no room has claimed it. */
  PlayerInventory getInventory(String player) {
    return new PlayerInventory(
        player,
        findRoom(player).orElse(""),
        getBalances(LedgerAccount.holdings(player)),
        getBalances(LedgerAccount.escrow(player)),
        Optional.ofNullable(profilesByPlayer.get(player)));
  }

  /** Returns empty if no room has ever claimed the inventory of {@code player}. */
  Optional<PlayerInventory> findInventory(String player) {
    return Optional.of(player).filter(players::contains).map(this::getInventory);
  }

  /** Assigns the inventory of {@code player} to {@code room}, unless another room has it. */
  PlayerInventory claimInventory(String player, String room) {
    players.add(player);
    roomsByPlayer.putIfAbsent(player, room);
    return getInventory(player);
  }

  Stream<PlayerInventory> streamInventories(String room) {
    return roomsByPlayer.keySet().stream()
        .map(this::getInventory)
        .filter(inventory -> inventory.room().equals(room));
  }

  /** Returns whether {@code room} has claimed every inventory that {@code change} modifies. */
  boolean allowsChange(String room, LedgerChange change) {
    return change.getOwners().stream().allMatch(owner -> room.equals(roomsByPlayer.get(owner)));
  }

  void applyChange(String room, LedgerChange change) {
    switch (change) {
      case LedgerChange.Posting posting -> {
        balances.applyPostings(List.of(posting));
        postings.add(posting);
      }
      case LedgerChange.ProfileUpdate(String player, RawJson profile, int version) ->
          profilesByPlayer.put(player, new StoredProfile(profile, Optional.of(version)));
      case LedgerChange.AuditEntry entry -> auditEntries.add(entry);
      case LedgerChange.Release(String player) -> roomsByPlayer.remove(player, room);
    }
  }
}
