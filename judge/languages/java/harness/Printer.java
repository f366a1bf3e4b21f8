package nemo;

import java.lang.reflect.Array;
import java.util.Collection;

/** Writes an answer as the report spells it. */
final class Printer {
  /** `levels` is how many more levels of array are spelled out. */
  static void print(StringBuilder report, Object value, int levels) {
    if (value == null || value instanceof Number || value instanceof Boolean) {
      report.append(value);
    } else if (value instanceof CharSequence || value instanceof Character) {
      printString(report, value.toString());
    } else if (value instanceof char[] && levels < 2) {
      printString(report, new String((char[]) value));
    } else if (value instanceof Collection) {
      printArray(report, ((Collection<?>) value).toArray(), levels);
    } else if (value.getClass().isArray()) {
      printArray(report, value, levels);
    } else {
      report.append("<object>");
    }
  }

  private static void printArray(StringBuilder report, Object array, int levels) {
    if (levels == 0) {
      report.append("<array>");
      return;
    }
    report.append('[');
    for (int index = 0; index < Array.getLength(array); index++) {
      if (index > 0)
        report.append(',');
      print(report, Array.get(array, index), levels - 1);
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
