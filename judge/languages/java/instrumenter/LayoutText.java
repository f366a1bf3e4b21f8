package nemo;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Describes a method to the recorder, in the form that its `Layout` reads. */
final class LayoutText {
  static String of(Code code, Outline outline, Map<Integer, StepSites.Site> sites, int resultSlot) {
    List<String> rows = new ArrayList<>();
    rows.add(nameOf(code.method));
    rows.add(code.returnType() + " " + resultSlot);
    code.variables.stream()
        .filter(variable -> isShown(variable, code.method))
        .sorted(Comparator.comparingInt(variable -> variable.slot))
        .forEach(each
            -> rows.add(
                row("variable", each.descriptor, each.slot, each.name, each.start, each.end)));
    for (int line : sites.values().stream().mapToInt(site -> site.line).distinct().toArray()) {
      int[] loop = outline.loops.get(line);
      if (loop != null)
        rows.add(row("loop", line, loop[0], loop[1]));
    }
    return String.join("\n", rows);
  }

  private static String row(String kind, Object... values) {
    StringBuilder row = new StringBuilder(kind);
    for (Object value : values) row.append(' ').append(value);
    return row.toString();
  }

  private static String nameOf(ClassFile.Member method) {
    String simpleName = method.className().replaceAll(".*[/$]\\d*", "");
    if (method.isConstructor())
      return ("new " + simpleName).trim();
    if (method.isStaticInitializer())
      return "static " + simpleName;
    return method.isLambda() ? "lambda" : method.name;
  }

  /** The names that javac makes up have a `$`, and an unnamed variable's is empty. */
  private static boolean isShown(Code.Variable variable, ClassFile.Member method) {
    boolean isCommandLine = method.name.equals("main") && variable.start == 0
        && variable.descriptor.equals("[Ljava/lang/String;");
    return !isCommandLine && !variable.name.isEmpty() && !variable.name.contains("$");
  }
}
