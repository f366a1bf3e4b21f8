package nemo.recorder;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A program's variables as the JSON of a step: see ../../recorder-protocol.ts. */
final class Snapshots {
  private static final int WATCHED_FRAMES = 20;
  private static final int ITEMS_IN_A_STEP = 10_000;
  /** Counted in items written. It comes to a few seconds. */
  private static final long WORK_IN_ALL = 30_000_000;
  private static final int WORK_OF_AN_OBJECT = 6;
  private static final int PRIMITIVES_COMPARED_IN_AN_ITEM = 50;

  /** Ends a learner's method before its first instruction. */
  static final class Refusal extends Error {
    private Refusal() {
      super(null, null, false, false);
    }
  }

  private static Thread reader;

  private final Map<Integer, String> framesByDepth = new HashMap<>();
  /** The objects of this step, breadth first. */
  private final List<Object> reached = new ArrayList<>();
  private int step;
  private int room;
  private long work;

  /** Every method of the learner's asks first, since even the JDK's collections may call one. */
  static void refuseWhileReading() {
    if (reader == Thread.currentThread())
      throw new Refusal();
  }

  boolean isWornOut() {
    return work > WORK_IN_ALL;
  }

  /** Adds the members of a step that hold values. */
  void take(StringBuilder members, Call call, boolean isReturn) {
    step++;
    room = ITEMS_IN_A_STEP;
    reader = Thread.currentThread();
    try {
      if (isReturn)
        writeResult(members.append(",\"returns\":"), call);
      writeUnlessEmpty(members, "frames", changedFrames(call));
      writeUnlessEmpty(members, "objects", changedObjects());
    } finally {
      reader = null;
      reached.clear();
    }
  }

  private static void writeUnlessEmpty(StringBuilder members, String name, StringBuilder list) {
    if (list.length() > 0)
      members.append(",\"").append(name).append("\":[").append(list).append(']');
  }

  private void writeResult(StringBuilder json, Call call) {
    Layout.Variable result = Layout.of(call).result;
    if (result == null)
      json.append("null");
    else
      writeCell(json, result.valueIn(call));
  }

  private void writeCell(StringBuilder json, Object value) {
    if (value instanceof Integer || value instanceof Long) {
      json.append('"').append(((Number) value).longValue()).append('"');
    } else if (Contents.hasParts(value)) {
      Known known = Known.of(value);
      if (known.step != step)
        reached.add(value);
      known.step = step;
      json.append(known.id);
    } else {
      String text = PlainText.of(value);
      work += text.length() / 4;
      Json.quote(json, text);
    }
  }

  private StringBuilder changedFrames(Call innermost) {
    StringBuilder changed = new StringBuilder();
    int outermost = Math.max(1, innermost.depth - WATCHED_FRAMES + 1);
    for (Call call = innermost; call.depth >= outermost; call = call.caller)
      addFrame(changed, call.depth, call.id, Layout.of(call).name, variablesOf(call));
    addFrame(changed, 0, 0, "", Statics.read());
    return changed;
  }

  private static Map<String, Object> variablesOf(Call call) {
    Map<String, Object> values = new LinkedHashMap<>();
    for (Layout.Variable variable : Layout.of(call).variables) {
      if (!variable.isSetIn(call))
        continue;
      Object value = variable.valueIn(call);
      if (!variable.name.equals("this") || hasState(value))
        values.put(variable.name, value);
    }
    return values;
  }

  /** A constructor has no `this` until its `super()` has returned. */
  private static boolean hasState(Object self) {
    if (!Contents.hasParts(self))
      return self != null;
    Contents contents = Contents.of(self, 0);
    return contents.length > 0 || !contents.kind.equals("record");
  }

  private static boolean isData(Object value) {
    return value == null
        || !(value.getClass().isSynthetic() || Fields.isInputOrOutput(value.getClass()));
  }

  private void addFrame(
      StringBuilder changed, int depth, long id, String name, Map<String, Object> variables) {
    StringBuilder json = new StringBuilder("{\"depth\":").append(depth);
    Json.quote(json.append(",\"id\":").append(id).append(",\"name\":"), name);
    json.append(",\"variables\":[");
    for (Map.Entry<String, Object> variable : variables.entrySet()) {
      if (!isData(variable.getValue()))
        continue;
      Json.quote(Json.separate(json).append('['), variable.getKey()).append(',');
      writeCell(json, variable.getValue());
      json.append(']');
    }
    String frame = json.append("]}").toString();
    if (!frame.equals(framesByDepth.put(depth, frame)))
      Json.separate(changed).append(frame);
  }

  private StringBuilder changedObjects() {
    StringBuilder changed = new StringBuilder();
    for (int index = 0; index < reached.size(); index++) {
      Object value = reached.get(index);
      Known known = Known.of(value);
      int allowed = room > 0 ? ITEMS_IN_A_STEP : 0;
      room--;
      work += WORK_OF_AN_OBJECT;
      if (isUnchangedArray(known, value, allowed))
        continue;
      String json = describe(known, Contents.of(value, allowed));
      if (!json.equals(known.json))
        Json.separate(changed).append(json);
      known.json = json;
    }
    return changed;
  }

  private boolean isUnchangedArray(Known known, Object value, int allowed) {
    if (!value.getClass().isArray() || value instanceof Object[])
      return false;
    int shown = Math.min(allowed, Contents.shownOf(Array.getLength(value)));
    if (!known.beginsAsBefore(value, shown))
      return false;
    room -= shown;
    work += shown / PRIMITIVES_COMPARED_IN_AN_ITEM;
    return true;
  }

  private String describe(Known known, Contents contents) {
    room -= contents.items.size();
    work += contents.items.size() * (contents.keys == null ? 1 : 2);
    StringBuilder json = new StringBuilder("{\"id\":").append(known.id);
    Json.quote(
        json.append(",\"kind\":\"").append(contents.kind).append("\",\"type\":"), known.type);
    json.append(",\"length\":").append(contents.length).append(",\"items\":[");
    for (Object item : contents.items) writeCell(Json.separate(json), item);
    if (contents.keys != null) {
      json.append("],\"keys\":[");
      for (Object key : contents.keys) {
        if (contents.kind.equals("record"))
          Json.quote(Json.separate(json), (String) key);
        else
          writeCell(Json.separate(json), key);
      }
    }
    return json.append("]}").toString();
  }
}
