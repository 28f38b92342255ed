package umpire.api;

import java.util.List;
import java.util.function.Function;

/**
 * How to read the states, options, moves and profiles that an earlier version of a game stored.
 * Each change names a type of the current version, and applies wherever that type occurs, including
 * inside a {@link Secret}.
 *
 * {@snippet :
 * public List<Migration> migrations() {
 *   return List.of(Migration.from(1).addField(Table.class, "rake", 0));
 * }
 * }
 *
 * @see Game#migrations
 */
public final class Migration {
  /** One difference between the stored form of {@code type} and its current form. */
  public interface Change {
    Class<?> type();
  }

  /** See {@link #addField}. */
  public record AddField(Class<? extends Record> type, String name, Object value)
      implements Change {}

  /** See {@link #renameField}. */
  public record RenameField(Class<? extends Record> type, String storedName, String name)
      implements Change {}

  /** See {@link #removeField}. */
  public record RemoveField(Class<? extends Record> type, String storedName) implements Change {}

  /** See {@link #convert}. */
  public record Convert<A, B>(Class<A> storedType, Class<B> type, Function<A, B> converter)
      implements Change {}

  private final int storedVersion;
  private final List<Change> changes;
  private final boolean sameRules;

  private Migration(int storedVersion, List<Change> changes, boolean sameRules) {
    this.storedVersion = storedVersion;
    this.changes = changes;
    this.sameRules = sameRules;
  }

  /**
   * Lets matches of {@code storedVersion} continue. With no change, their values are read as they
   * are.
   */
  public static Migration from(int storedVersion) {
    return new Migration(storedVersion, List.of(), false);
  }

  /**
   * Gives {@code value} to the component {@code name} of each stored {@code type} that lacks it.
   */
  public Migration addField(Class<? extends Record> type, String name, Object value) {
    return withChange(new AddField(type, name, value));
  }

  /** Reads the component {@code name} of {@code type} from the field {@code storedName}. */
  public Migration renameField(Class<? extends Record> type, String storedName, String name) {
    return withChange(new RenameField(type, storedName, name));
  }

  /** Ignores the field {@code storedName}, which {@code type} no longer has. */
  public Migration removeField(Class<? extends Record> type, String storedName) {
    return withChange(new RemoveField(type, storedName));
  }

  /**
   * Reads each {@code type} as a {@code storedType}, and passes it to {@code converter}, which must
   * be a pure function. The two types may be the same.
   */
  public <A, B> Migration convert(Class<A> storedType, Class<B> type, Function<A, B> converter) {
    return withChange(new Convert<>(storedType, type, converter));
  }

  /**
   * Declares that the stored version's events have the same results under the next version. Umpire
   * 0.1.0 stored no digests, so its events are replayed under another version only with this
   * declaration. Events that have a digest are checked against it in any case.
   */
  public Migration withSameRules() {
    return new Migration(storedVersion, changes, true);
  }

  public int getStoredVersion() {
    return storedVersion;
  }

  public List<Change> getChanges() {
    return changes;
  }

  public boolean hasSameRules() {
    return sameRules;
  }

  private Migration withChange(Change change) {
    return new Migration(storedVersion, Lists.plus(changes, change), sameRules);
  }
}
