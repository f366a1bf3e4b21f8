package nemo.recorder;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The static fields of the classes that the program has begun to use. Reading others would start
 * them.
 */
public final class Statics {
  private static final List<Statics> ALL = new ArrayList<>();

  private final Class<?> type;
  private List<Field> fields;
  /** While there is one, any other thread that read a field would wait for it. */
  private Thread initializer = Thread.currentThread();

  private Statics(Class<?> type) {
    this.type = type;
  }

  public static synchronized void begin(Class<?> type) {
    ALL.add(new Statics(type));
  }

  public static synchronized void end(Class<?> type) {
    for (Statics each : ALL) {
      if (each.type == type)
        each.initializer = null;
    }
  }

  /** A name that an earlier class has taken gets its own class's before it. */
  static synchronized Map<String, Object> read() {
    Map<String, Object> values = new LinkedHashMap<>();
    for (Statics each : ALL) {
      if (each.initializer == null || each.initializer == Thread.currentThread())
        each.readInto(values);
    }
    return values;
  }

  private void readInto(Map<String, Object> values) {
    if (fields == null)
      fields = Fields.declaredBy(type, true);
    try {
      for (Field field : fields) {
        String name = field.getName();
        String owner = values.containsKey(name) ? type.getSimpleName() + "." : "";
        values.put(owner + name, Fields.valueOf(field, null));
      }
    } catch (NoClassDefFoundError | InternalError initializerFailed) {
      // JDK 25 wraps the first in the second.
      fields = List.of();
    }
  }
}
