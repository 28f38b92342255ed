package umpire.testkit.simulate.leak;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import umpire.api.Lists;

/** Traverses and rebuilds a game's values as trees of records, collections, maps and optionals. */
final class ValueTrees {
  private record RecordLayout(List<Method> accessors, Constructor<?> constructor) {}

  private static final ClassValue<RecordLayout> RECORD_LAYOUTS =
      new ClassValue<>() {
        @Override
        protected RecordLayout computeValue(Class<?> type) {
          List<RecordComponent> components = List.of(type.getRecordComponents());
          try {
            Constructor<?> constructor =
                type.getDeclaredConstructor(
                    components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            List<Method> accessors = Lists.map(components, RecordComponent::getAccessor);
            accessors.forEach(accessor -> accessor.setAccessible(true));
            return new RecordLayout(accessors, constructor);
          } catch (NoSuchMethodException error) {
            throw new IllegalStateException(type + " has no canonical constructor", error);
          }
        }
      };

  private ValueTrees() {}

  /** Returns a record's components, a collection's or optional's elements, or a map's values. */
  static List<Object> listChildren(Object node) {
    return switch (node) {
      case Record record ->
          Lists.map(
              RECORD_LAYOUTS.get(record.getClass()).accessors(),
              accessor -> readComponent(accessor, record));
      case Collection<?> elements -> List.copyOf(elements);
      case Map<?, ?> map -> List.copyOf(map.values());
      case Optional<?> optional -> List.copyOf(optional.stream().toList());
      default -> List.of();
    };
  }

  /**
   * Returns a copy of {@code node} with {@code children}. Returns empty if a record's constructor
   * rejects them, or if a set would merge two of them.
   */
  static Optional<Object> withChildren(Object node, List<Object> children) {
    try {
      return Optional.of(
              switch (node) {
                case Record record ->
                    RECORD_LAYOUTS
                        .get(record.getClass())
                        .constructor()
                        .newInstance(children.toArray());
                case SortedMap<?, ?> map -> {
                  var copy = new TreeMap<Object, Object>(map);
                  Iterator<Object> values = children.iterator();
                  copy.replaceAll((_, _) -> values.next());
                  yield copy;
                }
                case SortedSet<?> _ -> new TreeSet<>(children);
                case Optional<?> _ -> children.stream().findFirst();
                default -> children;
              })
          .filter(copy -> !(copy instanceof Set<?> set) || set.size() == children.size());
    } catch (ReflectiveOperationException | IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  /**
   * Returns a copy of {@code root} in which each outermost node for which {@code replacer} returns
   * a value is replaced by that value. Returns empty if {@link #withChildren} does for any node.
   */
  @SuppressWarnings("unchecked") // A replacement has the type of the node that it replaces.
  static <T> Optional<T> replaceNodes(T root, Function<Object, Optional<Object>> replacer) {
    Optional<Object> replacement = replacer.apply(root);
    if (replacement.isPresent()) {
      return (Optional<T>) replacement;
    }
    var children = new ArrayList<Object>();
    for (Object child : listChildren(root)) {
      Optional<Object> newChild = replaceNodes(child, replacer);
      if (newChild.isEmpty()) {
        return Optional.empty();
      }
      children.add(newChild.get());
    }
    return children.isEmpty() ? Optional.of(root) : (Optional<T>) withChildren(root, children);
  }

  static int countOccurrences(Object root, Object target) {
    return root.equals(target)
        ? 1
        : listChildren(root).stream().mapToInt(child -> countOccurrences(child, target)).sum();
  }

  private static Object readComponent(Method accessor, Record record) {
    try {
      return accessor.invoke(record);
    } catch (ReflectiveOperationException error) {
      throw new IllegalStateException("cannot read the record component " + accessor, error);
    }
  }
}
