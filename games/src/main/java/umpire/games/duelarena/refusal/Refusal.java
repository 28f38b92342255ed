package umpire.games.duelarena.refusal;

/** Why a move is refused. The constant's name is the code that its sender gets. */
public enum Refusal {
  /** The move belongs to another step of the duel. */
  INVALID_STATE,
  /** Only someone else, online and near, can be challenged, and both must be in the lobby. */
  INVALID_TARGET,
  ALREADY_IN_DUEL,
  TARGET_BUSY,
  /** Another player's set-up with the sparring partner began less than 100 ticks ago. */
  PARTNER_RESERVED,
  /** The target declined the mover's challenge less than 100 ticks ago. */
  CHALLENGE_COOLDOWN,
  CHALLENGE_PENDING,
  CHALLENGE_NOT_FOUND,
  NOT_IN_DUEL,
  /** Under these rules a fight might never end. */
  INVALID_RULE_COMBINATION,
  /** The mover carries no joke weapon, or has staked it. */
  NO_FUN_WEAPON,
  TERMS_CHANGED,
  NO_ARENA_AVAILABLE,
  BAD_QUANTITY,
  ALREADY_STAKED,
  STAKE_NOT_FOUND,
  NOT_STAKEABLE,
  ITEM_STAKED,
  FORBIDDEN_BY_RULES,
  CANNOT_FORFEIT,
  /** The slot is empty, or the bank holds no such item. */
  NO_SUCH_ITEM,
  NOT_WEARABLE,
  NOT_USABLE,
  INVENTORY_FULL,
  NOT_AT_BANK,
  OFF_THE_MAP,
  STILL_EATING,
  NO_AMMO,
  NO_PRAYER_POINTS,
  NO_SPECIAL_ATTACK,
  NO_SPECIAL_ENERGY,
  /** A world's options are the server's manifests, which no host may change. */
  OPTIONS_ARE_FIXED;

  /** Abandons a step. It never leaves the game. */
  public static final class Raised extends RuntimeException {
    private final Refusal refusal;

    private Raised(Refusal refusal) {
      super(refusal.name(), null, false, false);
      this.refusal = refusal;
    }

    public Refusal refusal() {
      return refusal;
    }
  }

  public Raised raised() {
    return new Raised(this);
  }

  public void when(boolean condition) {
    if (condition) {
      throw raised();
    }
  }

  public void unless(boolean condition) {
    when(!condition);
  }
}
