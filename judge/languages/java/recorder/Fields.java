package nemo.recorder;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which fields are worth showing. */
final class Fields {
  /** What javac puts before the name of a local that a class has captured. */
  private static final String CAPTURED = "val$";
  private static final Map<Class<?>, List<Field>> BY_CLASS = new HashMap<>();

  /** The program's own, or one that the judge provides, such as `ListNode`. */
  static boolean isOwn(Class<?> type) {
    return !type.getModule().isNamed();
  }

  static boolean isInputOrOutput(String className) {
    if (!className.startsWith("java.io."))
      return className.equals("java.util.Scanner") || className.equals("java.util.StringTokenizer");
    return !className.endsWith("Exception");
  }

  /** Also true of a `FastReader` of the learner's that has nothing else to show. */
  static boolean isInputOrOutput(Class<?> type) {
    if (!isOwn(type) || !ofInstances(type).isEmpty())
      return isInputOrOutput(type.getName());
    for (Field field : type.getDeclaredFields()) {
      if (isInputOrOutput(field.getType().getName()) && !Modifier.isStatic(field.getModifiers()))
        return true;
    }
    return false;
  }

  /** The inherited ones first. The JDK's classes show only public ones, as `Point` has. */
  static List<Field> ofInstances(Class<?> type) {
    List<Field> fields = BY_CLASS.get(type);
    if (fields != null)
      return fields;
    fields = new ArrayList<>();
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass())
      fields.addAll(0, declaredBy(owner, false));
    BY_CLASS.put(type, fields);
    return fields;
  }

  static List<Field> declaredBy(Class<?> owner, boolean isStatic) {
    List<Field> fields = new ArrayList<>();
    for (Field field : owner.getDeclaredFields()) {
      int modifiers = field.getModifiers();
      boolean isWritten = !field.isSynthetic() || field.getName().startsWith(CAPTURED);
      boolean isData = !field.isEnumConstant() && !isInputOrOutput(field.getType().getName());
      if (Modifier.isStatic(modifiers) == isStatic && isWritten && isData
          && (isOwn(owner) || Modifier.isPublic(modifiers)) && field.trySetAccessible())
        fields.add(field);
    }
    return fields;
  }

  static String nameOf(Field field) {
    return field.isSynthetic() ? field.getName().substring(CAPTURED.length()) : field.getName();
  }

  static Object valueOf(Field field, Object instance) {
    try {
      return field.get(instance);
    } catch (IllegalAccessException error) {
      throw new IllegalStateException(error);
    }
  }
}
