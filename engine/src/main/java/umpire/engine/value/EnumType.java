package umpire.engine.value;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An enum. */
public final class EnumType implements ValueType {
  private final Class<?> javaClass;
  private final List<String> names;
  private final byte[][] quotedNames;
  private final Map<String, Object> constantsByName = new HashMap<>();

  public EnumType(Class<?> javaClass, List<String> names) {
    this.javaClass = javaClass;
    this.names = names;
    quotedNames = names.stream().map(JsonTokens::quote).toArray(byte[][]::new);
    for (Object constant : javaClass.getEnumConstants()) {
      constantsByName.put(getName(constant), constant);
    }
  }

  /** Returns the position of {@code constant} in {@link #getNames}. It is never stored. */
  @SuppressWarnings("EnumOrdinal")
  public static int getIndex(Object constant) {
    return ((Enum<?>) constant).ordinal();
  }

  public Class<?> getJavaClass() {
    return javaClass;
  }

  /** Returns the constants' names in JSON, by ordinal. */
  public List<String> getNames() {
    return names;
  }

  public String getName(Object constant) {
    return names.get(getIndex(constant));
  }

  public @Nullable Object findConstant(String name) {
    return constantsByName.get(name);
  }

  /** Returns the JSON of {@code constant}. The caller must not modify the array. */
  public byte[] getJson(Object constant) {
    return quotedNames[getIndex(constant)];
  }
}
