package nemo;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Finds and calls a program's entry, in whichever class it is: see harness-protocol.ts. */
final class Entry {
  static void callMain(Bundle program, String[] arguments) throws ReflectiveOperationException {
    Method main = find(program, "Main", "main", "string[]");
    if (main != null && main.getParameterTypes()[0] == String[].class) {
      invoke(main, new Object[] {arguments});
      return;
    }
    // As JDK 25 allows.
    main = find(program, "Main", "main");
    if (main == null)
      throw new NoSuchMethodException("public static void main(String[] args)");
    invoke(main, new Object[0]);
  }

  static byte[] readArguments() throws IOException {
    return Descriptors.input(Descriptors.ARGUMENTS).readAllBytes();
  }

  static void callFunction(Bundle program, String signature, byte[] packed)
      throws ReflectiveOperationException, IOException {
    String report = reportOfCall(program, signature.split(" "), packed);
    Descriptors.output(Descriptors.REPORT).write(report.getBytes(StandardCharsets.UTF_8));
    System.out.flush();
  }

  private static String reportOfCall(Bundle program, String[] signature, byte[] packed)
      throws ReflectiveOperationException {
    int inPlaceIndex = Integer.parseInt(signature[1]);
    int answerDepth = signature[2].length() - signature[2].replace("[", "").length();
    String[] kinds = Arrays.copyOfRange(signature, 3, signature.length);
    Method entry = find(program, "Solution", signature[0], kinds);
    if (entry == null)
      return "missing\n";

    Unpacker unpacker = new Unpacker(packed);
    Type[] declared = entry.getGenericParameterTypes();
    Object[] values = new Object[kinds.length];
    for (int i = 0; i < values.length; i++) values[i] = unpacker.read(kinds[i], declared[i]);
    Object returned = invoke(entry, values);

    boolean alsoReturned = inPlaceIndex >= 0 && returned != null;
    StringBuilder report = new StringBuilder(alsoReturned ? "answer returned\n" : "answer\n");
    if (inPlaceIndex < 0 && entry.getReturnType() == void.class)
      report.append("<void>");
    else
      Printer.print(report, inPlaceIndex < 0 ? returned : values[inPlaceIndex], answerDepth + 1);
    return report.append('\n').toString();
  }

  /** The method that suits these kinds of argument best. Of equals, that of the usual class. */
  private static Method find(Bundle program, String usualClass, String name, String... kinds)
      throws ClassNotFoundException {
    Method best = null;
    for (String className : program.namesPreferring(usualClass)) {
      for (Method method : program.loadClass(className).getDeclaredMethods()) {
        boolean isCandidate = method.getName().equals(name)
            && method.getParameterCount() == kinds.length && !method.isBridge()
            && !Modifier.isAbstract(method.getModifiers());
        if (isCandidate && (best == null || rank(method, kinds) > rank(best, kinds)))
          best = method;
      }
      if (best != null && rank(best, kinds) > 0)
        break;
    }
    return best;
  }

  /** 0 if it cannot take the arguments. Of those that can, a private one is likely a helper. */
  private static int rank(Method method, String[] kinds) {
    Type[] declared = method.getGenericParameterTypes();
    int rank = Modifier.isPrivate(method.getModifiers()) ? 1 : 1000;
    for (int i = 0; i < kinds.length; i++) {
      int fit = Unpacker.fit(kinds[i], declared[i]);
      if (fit == 0)
        return 0;
      rank += 2 * fit;
    }
    return Modifier.isPublic(method.getModifiers()) ? rank + 1 : rank;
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
