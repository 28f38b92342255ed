package umpire.engine.value;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A record. One that belongs to a sealed interface has a tag. */
public final class RecordType implements ValueType {
  /** The names of a field that identifies a record within a list. */
  private static final Set<String> KEY_NAMES = Set.of("seat", "id");

  private final Class<?> javaClass;
  private final Optional<String> tag;
  private final byte[] quotedTag;
  private RecordField[] fields = {};
  private @Nullable RecordField keyField;
  private volatile @Nullable MethodHandle constructor;

  /** The fields are defined afterwards, because they may refer to this type. */
  public RecordType(Class<?> javaClass, Optional<String> tag) {
    this.javaClass = javaClass;
    this.tag = tag;
    quotedTag = JsonTokens.quote(tag.orElse(""));
  }

  public void defineFields(List<RecordField> definedFields) {
    fields = definedFields.toArray(RecordField[]::new);
    keyField =
        definedFields.stream()
            .filter(field -> KEY_NAMES.contains(field.getName()))
            .filter(field -> ValueType.isKeyScalar(field.getType()))
            .findFirst()
            .orElse(null);
  }

  public Class<?> getJavaClass() {
    return javaClass;
  }

  public Optional<String> getTag() {
    return tag;
  }

  /** Returns the JSON of the tag. The caller must not modify the array. */
  public byte[] getTagJson() {
    return quotedTag;
  }

  public int getFieldCount() {
    return fields.length;
  }

  public RecordField getField(int index) {
    return fields[index];
  }

  /** Returns the index of the field {@code name}, or -1. It looks at {@code likelyIndex} first. */
  public int findFieldIndex(String name, int likelyIndex) {
    if (likelyIndex < fields.length && fields[likelyIndex].getName().equals(name)) {
      return likelyIndex;
    }
    int index = fields.length - 1;
    while (index >= 0 && !fields[index].getName().equals(name)) {
      index--;
    }
    return index;
  }

  /** Calls the canonical constructor with {@code values}, and throws what that throws. */
  public Object construct(@Nullable Object[] values) throws Throwable {
    MethodHandle handle = constructor;
    if (handle == null) {
      Constructor<?> canonical =
          javaClass.getDeclaredConstructor(
              Stream.of(javaClass.getRecordComponents())
                  .map(RecordComponent::getType)
                  .toArray(Class<?>[]::new));
      canonical.setAccessible(true);
      handle =
          MethodHandles.lookup()
              .unreflectConstructor(canonical)
              .asType(MethodType.genericMethodType(fields.length))
              .asSpreader(Object[].class, fields.length);
      constructor = handle;
    }
    return (Object) handle.invokeExact(values);
  }

  public List<RecordField> listFields() {
    return List.of(fields);
  }

  /** Returns the field by which a diff matches the elements of two lists, if there is one. */
  public @Nullable RecordField findKeyField() {
    return keyField;
  }
}
