package nemo.recorder;

import java.util.Arrays;

/**
 * One running call of a learner's method, whose probes tell it of each line and each local that is
 * set. A call serves the next at its depth too: garbage would be charged to the learner's lines.
 */
public final class Call {
  private static final Watcher WATCHER = Watcher.open();
  private static final boolean KEEPS_VALUES = WATCHER instanceof Stepper;
  /** Each thread has one of depth 0, which stands for no method. */
  private static final ThreadLocal<Call> BASES = new ThreadLocal<>();
  private static final Call UNWATCHED = new Call(null);
  private static boolean isOver;
  private static long count;

  final Call caller;
  final int depth;
  long id;
  String layout;
  /** Of the code as javac wrote it. It decides which variables there are. */
  int pc;
  int line;
  /** By slot. A float or a double is kept as the bits of a double. */
  long[] primitives;
  Object[] references;

  private final Call base;
  /** Only a base has it. */
  private Call innermost;
  private Call callee;
  private boolean hasLooped;

  private Call(Call caller) {
    this.caller = caller;
    depth = caller == null ? 0 : caller.depth + 1;
    base = caller == null ? this : caller.base;
    innermost = this;
  }

  /** From here on the probes do nothing, so that the program can reach its answer in time. */
  static void stopWatching() {
    isOver = true;
  }

  public static Call enter(String layout, int slots) {
    if (isOver)
      return UNWATCHED;
    Snapshots.refuseWhileReading();
    Call base = BASES.get();
    if (base == null)
      BASES.set(base = new Call(null));
    Call caller = base.innermost;
    if (caller.callee == null)
      caller.callee = new Call(caller);
    return base.innermost = caller.callee.begin(layout, slots);
  }

  /** For a method that has no steps. */
  public static Call enterUnseen() {
    Snapshots.refuseWhileReading();
    return UNWATCHED;
  }

  private Call begin(String layout, int slots) {
    this.layout = layout;
    pc = line = 0;
    if (!KEEPS_VALUES)
      return this;
    id = ++count;
    if (references != null && references.length >= slots) {
      Arrays.fill(references, null);
    } else {
      primitives = new long[slots];
      references = new Object[slots];
    }
    return this;
  }

  public void store(long value, int slot, int pc) {
    if (KEEPS_VALUES && !isOver) {
      primitives[slot] = value;
      this.pc = pc;
    }
  }

  public void store(int value, int slot, int pc) {
    store((long) value, slot, pc);
  }

  public void store(double value, int slot, int pc) {
    store(Double.doubleToRawLongBits(value), slot, pc);
  }

  public void store(float value, int slot, int pc) {
    store((double) value, slot, pc);
  }

  public void store(Object value, int slot, int pc) {
    if (KEEPS_VALUES && !isOver) {
      references[slot] = value;
      this.pc = pc;
    }
  }

  public void reachLine(int pc, int line) {
    if (!isOver)
      reach(pc, line, line != this.line);
  }

  /** A turn that never left its line is a step too. One that began with `i++` has had its step. */
  public void reachLoop(int pc, int line) {
    if (isOver)
      return;
    reach(pc, line, line != this.line || hasLooped);
    hasLooped = true;
  }

  public void reachCatch(int pc, int line) {
    if (!isOver)
      reach(pc, line, true);
  }

  private void reach(int pc, int line, boolean isStep) {
    this.pc = pc;
    if (!isStep)
      return;
    this.line = line;
    hasLooped = false;
    // No handler can tell us of a constructor that failed before its `super()` had returned.
    if (base.innermost != this)
      base.innermost = this;
    WATCHER.step(this, false);
  }

  public void leave(int pc, int line) {
    if (isOver)
      return;
    this.pc = pc;
    this.line = line;
    WATCHER.step(this, true);
    unwind();
  }

  public void unwind() {
    base.innermost = caller;
  }
}
