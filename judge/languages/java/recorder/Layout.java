package nemo.recorder;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What the instrumenter's `LayoutText` says of a method. Its rows are the name, then the result's
 * `TYPE SLOT`, then any of `variable TYPE SLOT NAME START END` and `loop TEST FIRST LAST`.
 */
final class Layout {
  private static final Map<String, Layout> BY_TEXT = new HashMap<>();

  static final class Variable {
    final String name;
    private final char type;
    private final int slot, start, end;

    Variable(String descriptor, String slot, String name, int start, int end) {
      this.name = name;
      type = descriptor.charAt(0);
      this.slot = Integer.parseInt(slot);
      this.start = start;
      this.end = end;
    }

    boolean isSetIn(Call call) {
      return start <= call.pc && call.pc < end;
    }

    Object valueIn(Call call) {
      long bits = call.primitives[slot];
      switch (type) {
        case 'L':
        case '[':
          return call.references[slot];
        case 'Z':
          return bits != 0;
        case 'C':
          return (char) bits;
        case 'F':
          return (float) Double.longBitsToDouble(bits);
        case 'D':
          return Double.longBitsToDouble(bits);
        default:
          return bits;
      }
    }
  }

  final String name;
  /** Null if it returns nothing. */
  final Variable result;
  final List<Variable> variables = new ArrayList<>();
  /** Each loop's lines as JSON, by the line of its test. */
  final Map<Integer, String> loops = new HashMap<>();

  private Layout(String text) {
    String[] rows = text.split("\n");
    name = rows[0];
    String[] words = rows[1].split(" ");
    result = words[0].equals("V") ? null : new Variable(words[0], words[1], "", 0, 0);
    for (int index = 2; index < rows.length; index++) {
      words = rows[index].split(" ");
      if (words[0].equals("loop")) {
        loops.put(Integer.valueOf(words[1]), "[" + words[2] + "," + words[3] + "]");
      } else if (!Fields.isInputOrOutput(classNameOf(words[1]))) {
        variables.add(new Variable(
            words[1], words[2], words[3], Integer.parseInt(words[4]), Integer.parseInt(words[5])));
      }
    }
  }

  private static String classNameOf(String descriptor) {
    return descriptor.substring(1).replace('/', '.').replace(";", "");
  }

  static Layout of(Call call) {
    Layout layout = BY_TEXT.get(call.layout);
    if (layout == null)
      BY_TEXT.put(call.layout, layout = new Layout(call.layout));
    return layout;
  }
}
