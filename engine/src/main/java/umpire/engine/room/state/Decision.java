package umpire.engine.room.state;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import umpire.engine.journal.JournalEntry;
import umpire.engine.journal.SideWrite;
import umpire.engine.ledger.PlayerInventory;
import umpire.engine.match.Match;
import umpire.engine.protocol.Guest;
import umpire.engine.protocol.Message;
import umpire.engine.protocol.Refusal;
import umpire.engine.replay.SuspensionException;
import umpire.engine.spi.ClientChannel;

/**
 * What a handler asks its room to do. Handlers only read {@link RoomState}; {@code Room} applies
 * their decisions. A handler that throws {@link Refusal} has therefore changed nothing.
 *
 * <p>{@link #and} joins decisions that were computed from the same state. {@link #then} computes
 * the next decision from the state that this one produces; it must not throw {@link Refusal}, since
 * the earlier steps are already applied.
 */
public sealed interface Decision {
  /** Applies {@code steps} in order. */
  record Sequence(List<Decision> steps) implements Decision {
    private static final Sequence EMPTY = new Sequence(List.of());
  }

  /** Calls {@code handler} when all earlier steps have been applied, and applies its result. */
  record Deferred(Supplier<Decision> handler) implements Decision {}

  /** Queues a reply to a subscribed channel. It is dropped if the channel has unsubscribed. */
  record Reply(ClientChannel channel, Message message) implements Decision {}

  /** Queues the only reply to a channel that is not subscribed. */
  record FinalReply(ClientChannel channel, Message message) implements Decision {}

  /** Queues {@code message} for each socket of the players that {@code isRecipient} accepts. */
  record Forward(Message message, Predicate<String> isRecipient) implements Decision {}

  /** Runs {@code action} when all earlier steps are durable, and never if their write fails. */
  record AfterCommit(Runnable action) implements Decision {}

  /** A step that changes {@link RoomState}. */
  sealed interface StateChange extends Decision {}

  /** Appends {@code entry} to the journal. */
  record Append(JournalEntry entry) implements StateChange {}

  /**
   * Applies {@code entries} now, and appends them when the room next has something else to write.
   */
  record AppendLazily(List<JournalEntry> entries) implements StateChange {}

  /** Leaves the room's unfinished match unloaded, for the reason in {@code failure}. */
  record Suspend(SuspensionException failure) implements StateChange {}

  /** Adds {@code sideWrite} to the room's next write. */
  record Attach(SideWrite sideWrite) implements StateChange {}

  /** Replaces the running match with the state that its appended events have produced. */
  record SetMatch(Match match) implements StateChange {}

  /** Sets the match clock, in milliseconds since the match started. */
  record SetMatchTime(long matchTime) implements StateChange {}

  /** Pauses or resumes the match clock. */
  record SetClockPaused(boolean paused) implements StateChange {}

  /** Starts to track the balances of a seated player's claimed inventory. */
  record AddInventory(PlayerInventory inventory) implements StateChange {}

  /** Records a seated guest's name, unless the room already has one for them. */
  record AddName(Guest guest) implements StateChange {}

  /** Replaces a guest's name and, if {@code erased} is true, removes their chat lines. */
  record UpdateGuest(Guest guest, boolean erased) implements StateChange {}

  /** Forgets the chat line at {@code position}, which the store has already deleted. */
  record RemoveChatLine(long position) implements StateChange {}

  /** Returns the decision to do nothing. */
  static Decision none() {
    return Sequence.EMPTY;
  }

  /** Calls {@code handler} for each item, each time with the state that the last call produced. */
  static <T> Decision forEach(Collection<T> items, Function<T, Decision> handler) {
    var steps = new ArrayList<Decision>(items.size());
    items.forEach(item -> steps.add(new Deferred(() -> handler.apply(item))));
    return new Sequence(steps);
  }

  /** Returns this decision followed by {@code next}, which was computed from the same state. */
  default Decision and(Decision next) {
    return new Sequence(List.of(this, next));
  }

  /** Returns this decision followed by one that {@code next} computes after this one is applied. */
  default Decision then(Supplier<Decision> next) {
    return and(new Deferred(next));
  }
}
