package nemo;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;

/** Finds and calls a program's entry, in whichever class it is: see harness-protocol.ts. */
final class Entry {
  static void callMain(Bundle program, String[] arguments) throws ReflectiveOperationException {
    Method main = find(program, "Main", "main", 1);
    if (main == null)
      throw new NoSuchMethodException("public static void main(String[] args)");
    invoke(main, new Object[] {arguments});
  }

  /** Returns the report. */
  static String callFunction(Bundle program, String[] signature, byte[] packed)
      throws ReflectiveOperationException {
    int inPlaceIndex = Integer.parseInt(signature[1]);
    int answerDepth = Integer.parseInt(signature[2]);
    Object[] values = new Object[signature.length - 3];
    Method entry = find(program, "Solution", signature[0], values.length);
    if (entry == null)
      return "missing\n";

    Unpacker unpacker = new Unpacker(packed);
    Type[] declared = entry.getGenericParameterTypes();
    for (int i = 0; i < values.length; i++)
      values[i] = unpacker.read(signature[3 + i], declared[i]);
    Object returned = invoke(entry, values);

    boolean alsoReturned = inPlaceIndex >= 0 && returned != null;
    StringBuilder report = new StringBuilder(alsoReturned ? "answer returned\n" : "answer\n");
    if (inPlaceIndex < 0 && entry.getReturnType() == void.class)
      report.append("<void>");
    else
      Printer.print(report, inPlaceIndex < 0 ? returned : values[inPlaceIndex], answerDepth + 1);
    return report.append('\n').toString();
  }

  /** Of a class's overloads, a public one wins: the others are helpers. */
  private static Method find(Bundle program, String usualClass, String name, int parameterCount)
      throws ClassNotFoundException {
    for (String className : program.namesPreferring(usualClass)) {
      Method found = null;
      for (Method method : program.loadClass(className).getDeclaredMethods()) {
        int modifiers = method.getModifiers();
        boolean fits =
            method.getName().equals(name) && method.getParameterCount() == parameterCount;
        if (!fits || method.isBridge() || Modifier.isAbstract(modifiers))
          continue;
        if (found == null || Modifier.isPublic(modifiers))
          found = method;
      }
      if (found != null)
        return found;
    }
    return null;
  }

  private static Object invoke(Method method, Object[] values) throws ReflectiveOperationException {
    method.setAccessible(true);
    if (Modifier.isStatic(method.getModifiers()))
      return method.invoke(null, values);
    Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
    constructor.setAccessible(true);
    return method.invoke(constructor.newInstance(), values);
  }
}
