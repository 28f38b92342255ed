package umpire.api;

/**
 * Implemented beside {@link Game} by an open game whose players keep items from room to room. Only
 * such a game may have {@link Effect}s.
 *
 * <p>The engine keeps a double-entry ledger for each game. A person's {@link Belongings} are
 * checked out to one room at a time: they come with {@link Event.Joined}, and from then on only
 * that room's effects change them. The state may therefore mirror them, as long as each change in
 * what a person owns is also a {@link Effect.Transfer}.
 *
 * <p>They are checked in again after the step of {@link Event.Left}, which is the rules' last
 * chance to settle that seat and save its profile, or when the match ends, as it does on a rules
 * error or an operator's cancellation. Whatever is still in escrow then goes back to its depositor,
 * with no rules run.
 *
 * <p>Bots own nothing. What a bot carries exists only in the state.
 *
 * @param <S> the game's state
 * @param <P> a profile: what a person keeps besides items, such as how they are arranged
 * @param <A> an audit entry. Both are built like the types of {@link Game}, and hold no secret
 */
public interface Economy<S, P, A> {
  /**
   * Whether this person can be let go without their asking, with nothing at stake. If so, their
   * joining another room of this game, or a kick, sends {@link Event.Left}. If not, that join is
   * refused with {@code IN_ANOTHER_WORLD}, and the kick with {@code WRONG_STATUS}. A {@code leave}
   * and {@link Absence.Leaves} send it regardless.
   */
  boolean isSettled(S state, int seat);
}
