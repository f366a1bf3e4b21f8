package nemo.recorder;

import java.lang.ref.WeakReference;
import java.lang.reflect.Array;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * An object as it was last reported. It is held weakly, or a loop that makes arrays would run out
 * of memory.
 */
final class Known extends WeakReference<Object> {
  private static final Map<Integer, Known> BY_HASH = new HashMap<>();
  private static int count;

  final int id = count++;
  final String type;
  String json;
  /** The last that reached it. */
  int step;
  private final Known withSameHash;
  private Object primitives;

  private Known(Object value, Known withSameHash) {
    super(value);
    type = Contents.typeOf(value);
    this.withSameHash = withSameHash;
  }

  static Known of(Object value) {
    Integer hash = System.identityHashCode(value);
    Known first = BY_HASH.get(hash);
    for (Known known = first; known != null; known = known.withSameHash) {
      if (known.get() == value)
        return known;
    }
    Known known = new Known(value, first);
    BY_HASH.put(hash, known);
    return known;
  }

  /** Whether an array of primitives begins as when this was last asked. Most of a grid does. */
  boolean beginsAsBefore(Object array, int length) {
    Object before = primitives;
    primitives = Array.newInstance(array.getClass().getComponentType(), length);
    System.arraycopy(array, 0, primitives, 0, length);
    return Objects.deepEquals(before, primitives);
  }
}
