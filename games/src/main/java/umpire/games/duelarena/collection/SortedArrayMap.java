package umpire.games.duelarena.collection;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.BiFunction;

/**
 * An immutable map in its keys' natural order, backed by an array of entries. An update copies the
 * array and shares the other entries. For a few hundred keys that is cheaper than a tree, because
 * the engine iterates over each map that a step replaced.
 */
public class SortedArrayMap<K extends Comparable<K>, V> extends AbstractMap<K, V>
    implements SortedMap<K, V> {
  private final Entry<K, V>[] entries;

  /** Copies {@code source}, which must be in its keys' natural order. */
  @SuppressWarnings("unchecked") // The array holds only entries of source.
  protected SortedArrayMap(SortedMap<K, V> source) {
    this(source.entrySet().stream().map(Entry::copyOf).toArray(Entry[]::new));
  }

  private SortedArrayMap(Entry<K, V>[] entries) {
    this.entries = entries;
  }

  /**
   * Returns {@code source} if it is a {@code SortedArrayMap}, and otherwise a copy. It must be in
   * its keys' natural order.
   */
  public static <K extends Comparable<K>, V> SortedArrayMap<K, V> from(SortedMap<K, V> source) {
    return source instanceof SortedArrayMap<K, V> map ? map : new SortedArrayMap<>(source);
  }

  /** Returns a map in which {@code key} has {@code value}: this one, if its value is equal. */
  public SortedArrayMap<K, V> withEntry(K key, V value) {
    int index = searchKey(key);
    if (index >= 0 && entries[index].getValue().equals(value)) {
      return this;
    }
    Entry<K, V>[] copy = Arrays.copyOf(entries, entries.length + (index < 0 ? 1 : 0));
    if (index < 0) {
      index = -index - 1;
      for (int shifted = index; shifted < entries.length; shifted++) {
        copy[shifted + 1] = entries[shifted];
      }
    }
    copy[index] = Map.entry(key, value);
    return new SortedArrayMap<>(copy);
  }

  /** Returns a map without {@code key}: this one, if it has no such key. */
  public SortedArrayMap<K, V> withoutKey(K key) {
    int index = searchKey(key);
    if (index < 0) {
      return this;
    }
    Entry<K, V>[] copy = Arrays.copyOf(entries, entries.length - 1);
    for (int shifted = index; shifted < copy.length; shifted++) {
      copy[shifted] = entries[shifted + 1];
    }
    return new SortedArrayMap<>(copy);
  }

  /** Returns a map with the result of {@code mapper} for each entry. */
  public SortedArrayMap<K, V> mapValues(BiFunction<K, V, V> mapper) {
    Entry<K, V>[] copy = entries.clone();
    for (int index = 0; index < copy.length; index++) {
      K key = copy[index].getKey();
      copy[index] = Map.entry(key, mapper.apply(key, copy[index].getValue()));
    }
    return new SortedArrayMap<>(copy);
  }

  @Override
  @SuppressWarnings({"unchecked", "NullAway"}) // As in TreeMap: a cast, and null for no entry.
  public V get(Object key) {
    int index = searchKey((K) key);
    return index < 0 ? null : entries[index].getValue();
  }

  @Override
  public boolean containsKey(Object key) {
    return get(key) != null;
  }

  @Override
  public int size() {
    return entries.length;
  }

  @Override
  public Set<Entry<K, V>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public Iterator<Entry<K, V>> iterator() {
        return Arrays.asList(entries).iterator();
      }

      @Override
      public int size() {
        return entries.length;
      }
    };
  }

  @Override
  @SuppressWarnings("NullAway") // Null stands for the natural order.
  public Comparator<K> comparator() {
    return null;
  }

  @Override
  public K firstKey() {
    return getKeyAt(0);
  }

  @Override
  public K lastKey() {
    return getKeyAt(entries.length - 1);
  }

  @Override
  public SortedMap<K, V> subMap(K fromKey, K toKey) {
    return copyRange(countKeysBelow(fromKey), countKeysBelow(toKey));
  }

  @Override
  public SortedMap<K, V> headMap(K toKey) {
    return copyRange(0, countKeysBelow(toKey));
  }

  @Override
  public SortedMap<K, V> tailMap(K fromKey) {
    return copyRange(countKeysBelow(fromKey), entries.length);
  }

  private K getKeyAt(int index) {
    if (entries.length == 0) {
      throw new NoSuchElementException("the map is empty");
    }
    return entries[index].getKey();
  }

  private SortedMap<K, V> copyRange(int fromIndex, int toIndex) {
    return new SortedArrayMap<>(Arrays.copyOfRange(entries, fromIndex, toIndex));
  }

  private int countKeysBelow(K key) {
    int index = searchKey(key);
    return index < 0 ? -index - 1 : index;
  }

  /**
   * Returns the index of {@code key}, or its insertion point as {@link Arrays#binarySearch} does.
   */
  private int searchKey(K key) {
    int low = 0;
    int high = entries.length - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int order = entries[middle].getKey().compareTo(key);
      if (order == 0) {
        return middle;
      } else if (order < 0) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return -low - 1;
  }
}
