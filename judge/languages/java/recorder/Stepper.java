package nemo.recorder;

/** Reports steps, one thread's at a time. */
final class Stepper extends Watcher {
  private static final int LARGEST_BYTES = 6 << 20;
  private static final long LONGEST_WAIT_NS = 200_000_000;

  private final Snapshots snapshots = new Snapshots();
  private final boolean stopsAtCut;
  private long toSkip;
  private long left;
  private long bytes;
  private boolean isCut;
  private volatile Thread lastThread = Thread.currentThread();

  Stepper(long toSkip, long count, boolean stopsAtCut) {
    this.toSkip = toSkip;
    left = count;
    this.stopsAtCut = stopsAtCut;
  }

  @Override
  void step(Call call, boolean isReturn) {
    if (toSkip > 0) {
      toSkip--;
      return;
    }
    if (lastThread != Thread.currentThread())
      waitForTurn();
    flushProgram();
    reportStep(call, isReturn);
  }

  /**
   * A change is put down to the step before it. So a `main` that starts a thread to do its work
   * must reach its end, or its `join`, before that thread begins.
   */
  private void waitForTurn() {
    long endNs = System.nanoTime() + LONGEST_WAIT_NS;
    while (lastThread.getState() == Thread.State.RUNNABLE && System.nanoTime() < endNs)
      Thread.yield();
    lastThread = Thread.currentThread();
  }

  private synchronized void reportStep(Call call, boolean isReturn) {
    if (isCut)
      return;
    if (left == 0 || bytes > LARGEST_BYTES || snapshots.isWornOut()) {
      cut(left == 0 ? "steps" : "size");
      return;
    }
    left--;
    StringBuilder members = new StringBuilder();
    members.append("\"line\":").append(call.line).append(",\"depth\":").append(call.depth);
    String loop = isReturn ? null : Layout.of(call).loops.get(call.line);
    if (loop != null)
      members.append(",\"loop\":").append(loop);
    snapshots.take(members, call, isReturn);
    bytes += report(members);
  }

  private void cut(String bound) {
    isCut = true;
    report("\"cut\":\"" + bound + "\"");
    if (stopsAtCut)
      Runtime.getRuntime().halt(0);
    Call.stopWatching();
  }
}
