package umpire.engine.value;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import org.jspecify.annotations.Nullable;

/** A component of a record. */
public final class RecordField {
  private final String name;
  private final ValueType type;
  private final byte[] jsonPrefix;

  private final Method method;
  private final boolean primitiveInteger;

  // Each is created at its first use, which shortens start-up. A race only creates it twice.
  private @Nullable MethodHandle accessor;
  private @Nullable MethodHandle integerAccessor;

  public RecordField(RecordComponent component, ValueType type) {
    name = component.getName();
    this.type = type;
    jsonPrefix = (",\"" + name + "\":").getBytes(UTF_8);
    primitiveInteger = component.getType() == int.class || component.getType() == long.class;
    method = component.getAccessor();
    method.setAccessible(true);
  }

  public String getName() {
    return name;
  }

  public ValueType getType() {
    return type;
  }

  /** Returns {@code ,"name":}. The caller must not modify the array. */
  public byte[] getJsonPrefix() {
    return jsonPrefix;
  }

  /** Whether the field is an {@code int} or a {@code long}, which {@link #readLong} doesn't box. */
  public boolean isPrimitiveInteger() {
    return primitiveInteger;
  }

  public @Nullable Object read(Object record) {
    try {
      MethodHandle handle = accessor;
      if (handle == null) {
        handle = createAccessor(Object.class);
        accessor = handle;
      }
      return (Object) handle.invokeExact(record);
    } catch (Throwable e) {
      throw createFailure(e);
    }
  }

  public long readLong(Object record) {
    try {
      MethodHandle handle = integerAccessor;
      if (handle == null) {
        handle = createAccessor(long.class);
        integerAccessor = handle;
      }
      return (long) handle.invokeExact(record);
    } catch (Throwable e) {
      throw createFailure(e);
    }
  }

  private MethodHandle createAccessor(Class<?> returnType) throws IllegalAccessException {
    return MethodHandles.lookup()
        .unreflect(method)
        .asType(MethodType.methodType(returnType, Object.class));
  }

  private IllegalStateException createFailure(Throwable cause) {
    return new IllegalStateException("the accessor " + name + " failed", cause);
  }
}
