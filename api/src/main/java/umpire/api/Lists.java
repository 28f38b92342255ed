package umpire.api;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Changed copies of lists, for states that are never changed in place. */
public final class Lists {
  private Lists() {}

  /** A copy with one element replaced. */
  public static <T> List<T> with(List<T> list, int index, T element) {
    var copy = new ArrayList<>(list);
    copy.set(index, element);
    return List.copyOf(copy);
  }

  /** A copy with one more element at the end. */
  public static <T> List<T> plus(List<T> list, T element) {
    var copy = new ArrayList<>(list);
    copy.add(element);
    return List.copyOf(copy);
  }

  /** A copy with each element changed. */
  public static <T, R> List<R> map(List<T> list, Function<T, R> change) {
    var copy = new ArrayList<R>(list.size());
    for (T element : list) {
      copy.add(change.apply(element));
    }
    return List.copyOf(copy);
  }
}
