package umpire.engine.value;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sealed interface whose cases are records. */
public final class UnionType implements ValueType {
  private final Class<?> javaClass;
  private RecordType[] cases = {};

  /** The cases are defined afterwards, because they may refer to this type. */
  public UnionType(Class<?> javaClass) {
    this.javaClass = javaClass;
  }

  public void defineCases(List<RecordType> definedCases) {
    cases = definedCases.toArray(RecordType[]::new);
  }

  public Class<?> getJavaClass() {
    return javaClass;
  }

  public List<RecordType> listCases() {
    return List.of(cases);
  }

  /** Returns the index of the case that {@code value} belongs to. */
  public int getCaseIndex(Object value) {
    int index = 0;
    while (cases[index].getJavaClass() != value.getClass()) {
      index++;
    }
    return index;
  }

  public @Nullable RecordType findCaseByTag(String tag) {
    for (RecordType record : cases) {
      if (record.getTag().orElseThrow().equals(tag)) {
        return record;
      }
    }
    return null;
  }

  public RecordType getCase(Object value) {
    return cases[getCaseIndex(value)];
  }
}
