package nemo.recorder;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The parts of an object, one level deep. */
final class Contents {
  private static final int LONGEST_WHOLE = 200;
  private static final int LONGEST_PART = 40;

  final String kind;
  final int length;
  final List<Object> items = new ArrayList<>();
  /** A map's keys or a record's names, and otherwise null. */
  final List<Object> keys;

  private Contents(String kind, int length) {
    this.kind = kind;
    this.length = length;
    keys = kind.equals("map") || kind.equals("record") ? new ArrayList<>() : null;
  }

  static int shownOf(int length) {
    return length <= LONGEST_WHOLE ? length : LONGEST_PART;
  }

  /**
   * If not, it has a {@link PlainText}. No instance of a learner's class but an enum is left to
   * that.
   */
  static boolean hasParts(Object value) {
    if (value == null || value instanceof Enum || value.getClass().isSynthetic())
      return false;
    Class<?> type = value.getClass();
    if (type.isArray() || Fields.isOwn(type))
      return true;
    if (value instanceof Number || value instanceof CharSequence)
      return false;
    return isReadableContainer(value) || value instanceof Map.Entry || value instanceof BitSet
        || !Fields.ofInstances(type).isEmpty();
  }

  /** Some need the learner's own `iterator` or comparator, or are views that have gone stale. */
  private static boolean isReadableContainer(Object value) {
    if (!(value instanceof Collection || value instanceof Map))
      return false;
    try {
      Collection<?> members = membersOf(value);
      // Before `size`, which in a TreeMap's view would remember 0 if it were interrupted.
      Iterator<?> iterator = members.iterator();
      if (iterator.hasNext())
        iterator.next();
      members.size();
      return true;
    } catch (Snapshots.Refusal | RuntimeException unreadable) {
      return false;
    }
  }

  private static Collection<?> membersOf(Object container) {
    return container instanceof Map ? ((Map<?, ?>) container).entrySet()
                                    : (Collection<?>) container;
  }

  /** At most `room` items are read. */
  static Contents of(Object value, int room) {
    if (value.getClass().isArray())
      return ofArray(value, room);
    if (isReadableContainer(value))
      return ofContainer(value, room);
    if (Fields.isOwn(value.getClass()))
      return ofFields(value, room);
    if (value instanceof BitSet)
      return ofBits((BitSet) value, room);
    return value instanceof Map.Entry ? ofEntry((Map.Entry<?, ?>) value) : ofFields(value, room);
  }

  /** The JDK's hidden classes, such as that of `List.of`, go by what they implement. */
  static String typeOf(Object value) {
    Class<?> type = value.getClass();
    if (type.isArray() || Fields.isOwn(type) || Modifier.isPublic(type.getModifiers()))
      return type.isAnonymousClass() ? type.getSuperclass().getSimpleName() : type.getSimpleName();
    for (Class<?> known : List.of(List.class, Set.class, Map.class, Map.Entry.class)) {
      if (known.isInstance(value))
        return known.getSimpleName();
    }
    return "Collection";
  }

  private boolean wantsMore(int room) {
    return items.size() < Math.min(room, shownOf(length));
  }

  private void add(Object key, Object item) {
    keys.add(key);
    items.add(item);
  }

  private static Contents ofArray(Object array, int room) {
    Contents contents = new Contents("array", Array.getLength(array));
    for (int index = 0; contents.wantsMore(room); index++)
      contents.items.add(
          array instanceof Object[] ? ((Object[]) array)[index] : Array.get(array, index));
    return contents;
  }

  private static Contents ofContainer(Object container, int room) {
    String kind = container instanceof Map ? "map" : container instanceof Set ? "set" : "array";
    Collection<?> members = membersOf(container);
    Contents contents = new Contents(kind, members.size());
    try {
      for (Iterator<?> rest = members.iterator(); contents.wantsMore(room) && rest.hasNext();) {
        Object member = rest.next();
        if (container instanceof Map)
          contents.add(((Map.Entry<?, ?>) member).getKey(), ((Map.Entry<?, ?>) member).getValue());
        else
          contents.items.add(member);
      }
    } catch (Snapshots.Refusal | RuntimeException changedMeanwhile) {
      // With fewer items than its length, it shows as cut short.
    }
    return contents;
  }

  private static Contents ofBits(BitSet bits, int room) {
    Contents contents = new Contents("set", bits.cardinality());
    for (int bit = -1; contents.wantsMore(room);)
      contents.items.add(bit = bits.nextSetBit(bit + 1));
    return contents;
  }

  private static Contents ofEntry(Map.Entry<?, ?> entry) {
    Contents contents = new Contents("record", 2);
    try {
      contents.add("key", entry.getKey());
      contents.add("value", entry.getValue());
    } catch (Snapshots.Refusal | IllegalStateException removed) {
      // As above. An EnumMap's entry cannot be read once it has left its map.
    }
    return contents;
  }

  private static Contents ofFields(Object value, int room) {
    List<Field> fields = Fields.ofInstances(value.getClass());
    Contents contents = new Contents("record", fields.size());
    for (int index = 0; contents.wantsMore(room); index++)
      contents.add(Fields.nameOf(fields.get(index)), Fields.valueOf(fields.get(index), value));
    return contents;
  }
}
