package umpire.engine.json;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Converts Java names to their JSON forms. */
public final class JsonNames {
  /** The field that identifies which record of a sealed interface an object is. */
  public static final String TAG_FIELD = "type";

  private JsonNames() {}

  /**
   * Converts {@code DEEP_COVER} to {@code deep-cover}, unless the enum overrides {@code toString}.
   */
  public static String getEnumName(Enum<?> constant) {
    boolean overridesToString =
        Stream.of(constant.getDeclaringClass().getDeclaredMethods())
            .anyMatch(method -> method.getName().equals("toString"));
    return overridesToString
        ? constant.toString()
        : constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /**
   * Converts {@code AddBot} to {@code addBot}, unless the record declares a constant {@code TYPE}.
   */
  public static String getTypeTag(Class<?> record) {
    try {
      var typeField = record.getDeclaredField("TYPE");
      typeField.setAccessible(true);
      return String.valueOf(typeField.get(null));
    } catch (ReflectiveOperationException none) {
      String name = record.getSimpleName();
      return Character.toLowerCase(name.charAt(0)) + name.substring(1);
    }
  }

  public static boolean isTagged(Class<?> type) {
    return type.isInterface()
        ? type.isSealed()
        : type.isRecord() && Stream.of(type.getInterfaces()).anyMatch(Class::isSealed);
  }

  /** Lists the concrete subtypes of {@code type}, including those of nested sealed interfaces. */
  public static List<Class<?>> listSubtypes(Class<?> type) {
    return type.isSealed()
        ? Stream.of(type.getPermittedSubclasses())
            .<Class<?>>flatMap(subtype -> listSubtypes(subtype).stream())
            .distinct()
            .toList()
        : List.of(type);
  }
}
