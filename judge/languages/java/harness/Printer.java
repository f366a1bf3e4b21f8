package nemo;

import java.lang.reflect.Array;
import java.util.Collection;

/** Writes an answer as the report spells it. */
final class Printer {
  /** `kind` is the type that the problem asks for, such as `int[][]`. */
  static void print(StringBuilder report, Object value, String kind) throws IllegalAccessException {
    String base = kind.replace("[]", "");
    print(report, value, base, (kind.length() - base.length()) / 2);
  }

  /** `depth` is how many levels of array should follow. One more is still spelled out. */
  private static void print(StringBuilder report, Object value, String base, int depth)
      throws IllegalAccessException {
    if (depth == 0 && Nodes.isKind(base)) {
      printNodes(report, value, base);
    } else if (value == null || value instanceof Number || value instanceof Boolean) {
      report.append(value);
    } else if (value instanceof CharSequence && depth == 1 && base.equals("char")) {
      printArray(report, value.toString().toCharArray(), base, depth);
    } else if (value instanceof CharSequence || value instanceof Character) {
      printString(report, value.toString());
    } else if (value instanceof char[] && depth < 1) {
      printString(report, new String((char[]) value));
    } else if (value instanceof Collection) {
      printArray(report, ((Collection<?>) value).toArray(), base, depth);
    } else if (value.getClass().isArray()) {
      printArray(report, value, base, depth);
    } else {
      report.append("<object>");
    }
  }

  private static void printNodes(StringBuilder report, Object first, String kind)
      throws IllegalAccessException {
    Nodes nodes = first == null ? null : Nodes.of(kind, first.getClass());
    if (nodes != null)
      nodes.print(report, first);
    else if (first == null)
      report.append("[]");
    else
      print(report, first, kind, -1);
  }

  private static void printArray(StringBuilder report, Object array, String base, int depth)
      throws IllegalAccessException {
    if (depth < 0) {
      report.append("<array>");
      return;
    }
    report.append('[');
    for (int index = 0; index < Array.getLength(array); index++) {
      if (index > 0)
        report.append(',');
      print(report, Array.get(array, index), base, depth - 1);
    }
    report.append(']');
  }

  private static void printString(StringBuilder report, String text) {
    report.append('"');
    for (char character : text.toCharArray()) {
      if (character < ' ' || character == '"' || character == '\\') {
        report.append("\\u").append(Integer.toHexString(0x10000 + character), 1, 5);
      } else {
        report.append(character);
      }
    }
    report.append('"');
  }
}
