package nemo;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Linked lists or binary trees, of whichever node class the program has. Either can be as deep as
 * it is large, so nothing here recurses.
 */
final class Nodes {
  private final Class<?> type;
  private final Field value;
  private final Field[] links;

  private Nodes(Class<?> type, Field value, Field[] links) {
    this.type = type;
    this.value = value;
    this.links = links;
  }

  static boolean isKind(String kind) {
    return kind.equals("list") || kind.equals("tree");
  }

  /** Null if the class lacks a field of that kind of node. */
  static Nodes of(String kind, Class<?> type) {
    Field[] links = kind.equals("list")
        ? new Field[] {fieldOf(type, "next")}
        : new Field[] {fieldOf(type, "left"), fieldOf(type, "right")};
    Field value = fieldOf(type, "val");
    boolean isWhole = value != null && links[0] != null && links[links.length - 1] != null;
    return isWhole ? new Nodes(type, value, links) : null;
  }

  private static Field fieldOf(Class<?> type, String name) {
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        if (field.getName().equals(name) && field.trySetAccessible())
          return field;
      }
    }
    return null;
  }

  /** `values` is a list's, or a tree's level order. In both, a node's links come in their turn. */
  Object build(int[] values, byte[] isPresent) throws ReflectiveOperationException {
    Constructor<?> constructor = simplestConstructor();
    Class<?>[] parameters = constructor.getParameterTypes();
    Object[] arguments = new Object[parameters.length];
    if (type.isMemberClass() && !Modifier.isStatic(type.getModifiers()))
      arguments[0] = Entry.instanceOf(parameters[0]);
    Object[] nodes = new Object[values.length];
    for (int index = 0; index < nodes.length; index++) {
      if (isPresent != null && isPresent[index] == 0)
        continue;
      for (int i = 0; i < parameters.length; i++) {
        if (parameters[i].isPrimitive())
          arguments[i] = values[index];
      }
      nodes[index] = constructor.newInstance(arguments);
      value.set(nodes[index], values[index]);
    }
    int child = 1;
    for (Object node : nodes) {
      for (int link = 0; node != null && link < links.length; link++)
        links[link].set(node, child < nodes.length ? nodes[child++] : null);
    }
    return nodes.length == 0 ? null : nodes[0];
  }

  /** One that takes an array, say, would build a whole list. */
  private Constructor<?> simplestConstructor() {
    Constructor<?> best = null;
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (best == null || costOf(constructor) < costOf(best))
        best = constructor;
    }
    best.setAccessible(true);
    return best;
  }

  private int costOf(Constructor<?> constructor) {
    int cost = 0;
    for (Class<?> parameter : constructor.getParameterTypes())
      cost += parameter == int.class || parameter == type ? 1 : 10;
    return cost;
  }

  void print(StringBuilder report, Object first) throws IllegalAccessException {
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Object> queue = new ArrayList<>();
    queue.add(first);
    int count = 0;
    for (int index = 0; index < queue.size(); index++) {
      Object node = queue.get(index);
      if (node == null)
        continue;
      if (!seen.add(node)) {
        report.append(links.length == 1 ? "<cyclic list>" : "<shared node>");
        return;
      }
      count = index + 1;
      for (Field link : links) queue.add(link.get(node));
    }
    report.append('[');
    for (int index = 0; index < count; index++) {
      Object node = queue.get(index);
      if (index > 0)
        report.append(',');
      Object held = node == null ? null : value.get(node);
      report.append(node == null ? "null" : held instanceof Number ? held : "<object>");
    }
    report.append(']');
  }
}
