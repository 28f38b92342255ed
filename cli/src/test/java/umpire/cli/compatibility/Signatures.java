package umpire.cli.compatibility;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Lists the public signatures of a type, each as a line {@code TYPE DESCRIPTION}. Permitted
 * subclasses, record components and enum constants each share one line, so an addition changes it.
 */
final class Signatures {
  /** Starts the description of a method that implementers of an interface must define. */
  static final String REQUIRES = "requires ";

  private Signatures() {}

  /** Prints the signatures of the types whose binary names are {@code typeNames}. */
  public static void main(String[] typeNames) throws ClassNotFoundException {
    for (String typeName : typeNames) {
      listSignatures(typeName).forEach(System.out::println);
    }
  }

  /** Returns the sorted lines of {@code typeName}, or none if the type is not public. */
  static List<String> listSignatures(String typeName) throws ClassNotFoundException {
    Class<?> type = Class.forName(typeName, false, Signatures.class.getClassLoader());
    if (!Modifier.isPublic(type.getModifiers())) {
      return List.of();
    }
    var lines = new ArrayList<String>();
    lines.add("is " + describeKind(type) + describeTypeParameters(type.getTypeParameters()));
    Stream.concat(
            Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
        .filter(supertype -> supertype != Object.class)
        .forEach(supertype -> lines.add("extends " + supertype.getTypeName()));
    for (var field : type.getFields()) {
      String kind = Modifier.isStatic(field.getModifiers()) ? "static field " : "field ";
      lines.add(kind + field.getName() + ": " + field.getGenericType().getTypeName());
    }
    for (var constructor : type.getConstructors()) {
      lines.add("constructor" + describeParameters(constructor));
    }
    for (Method method : type.getMethods()) {
      if (method.isSynthetic() || method.getDeclaringClass().getName().startsWith("java.")) {
        continue;
      }
      String kind = Modifier.isStatic(method.getModifiers()) ? "static method " : "method ";
      String signature = method.getName() + describeParameters(method);
      lines.add(kind + signature + ": " + method.getGenericReturnType().getTypeName());
      if (type.isInterface() && Modifier.isAbstract(method.getModifiers())) {
        lines.add(REQUIRES + signature);
      }
    }
    return lines.stream().map(line -> typeName + " " + line).sorted().toList();
  }

  private static String describeKind(Class<?> type) {
    if (type.isEnum()) {
      return "enum " + Stream.of(type.getEnumConstants()).map(Object::toString).toList();
    }
    if (type.isRecord()) {
      return Stream.of(type.getRecordComponents())
          .map(component -> component.getGenericType().getTypeName() + " " + component.getName())
          .collect(joining(", ", "record(", ")"));
    }
    if (!type.isInterface()) {
      return "class";
    }
    return type.isSealed()
        ? "sealed interface permits "
            + Stream.of(type.getPermittedSubclasses()).map(Class::getName).sorted().toList()
        : "interface";
  }

  private static String describeParameters(Executable executable) {
    Type[] exceptions = executable.getGenericExceptionTypes();
    return describeTypeParameters(executable.getTypeParameters())
        + "("
        + joinTypeNames(executable.getGenericParameterTypes())
        + (executable.isVarArgs() ? " varargs)" : ")")
        + (exceptions.length == 0 ? "" : " throws " + joinTypeNames(exceptions));
  }

  private static String describeTypeParameters(TypeVariable<?>[] variables) {
    if (variables.length == 0) {
      return "";
    }
    return Stream.of(variables)
        .map(variable -> variable.getName() + " extends " + joinTypeNames(variable.getBounds()))
        .map(text -> text.replaceFirst(" extends java\\.lang\\.Object$", ""))
        .collect(joining(", ", "<", ">"));
  }

  private static String joinTypeNames(Type[] types) {
    return Stream.of(types).map(Type::getTypeName).collect(joining(", "));
  }
}
