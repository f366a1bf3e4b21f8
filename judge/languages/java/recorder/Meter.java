package nemo.recorder;

import java.util.concurrent.locks.LockSupport;

/** Charges each line with what a gauge rises by while it runs. */
abstract class Meter extends Watcher implements Runnable {
  private static final long TICK_NS = 500_000;
  private static final long REPORT_EVERY_NS = 10_000_000;

  /** Most steps take far less time than reading a clock does, so another thread says when to. */
  private volatile boolean hasTicked;
  private final long[] spent = new long[Short.MAX_VALUE + 1];
  private final int unit;
  private int line;
  private int lastLine;
  private long steps;
  private long dueNs = System.nanoTime() + REPORT_EVERY_NS;

  /** The line that runs at a tick gets all the time since the last, which is fair on average. */
  static final class OfTime extends Meter {
    private long readingNs = System.nanoTime();

    OfTime() {
      super(1000);
    }

    @Override
    long rise(boolean isTick) {
      if (!isTick)
        return 0;
      long before = readingNs;
      readingNs = System.nanoTime();
      return readingNs - before;
    }
  }

  /** The heap in use, with the garbage that has not been collected yet. */
  static final class OfMemory extends Meter {
    private long peak = heapInUse();

    OfMemory() {
      super(1024);
    }

    private static long heapInUse() {
      return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    @Override
    long rise(boolean isTick) {
      long rise = Math.max(0, heapInUse() - peak);
      peak += rise;
      return rise;
    }
  }

  private Meter(int unit) {
    this.unit = unit;
    Thread ticker = new Thread(null, this, "ticker", 1 << 18);
    ticker.setDaemon(true);
    ticker.start();
  }

  /** Since it was last asked. */
  abstract long rise(boolean isTick);

  @Override
  public void run() {
    while (true) {
      LockSupport.parkNanos(TICK_NS);
      hasTicked = true;
    }
  }

  @Override
  final void step(Call call, boolean isReturn) {
    boolean isTick = hasTicked;
    long rise = rise(isTick);
    if (rise > 0) {
      spent[line] += rise;
      lastLine = Math.max(lastLine, line);
    }
    line = isReturn ? call.caller.line : call.line;
    steps++;
    if (!isTick)
      return;
    if (System.nanoTime() > dueNs) {
      reportTotals();
      // That was not the program's doing.
      rise(true);
      dueNs = System.nanoTime() + REPORT_EVERY_NS;
    }
    hasTicked = false;
  }

  private void reportTotals() {
    StringBuilder totals = new StringBuilder();
    for (int each = 1; each <= lastLine; each++) {
      if (spent[each] > 0)
        Json.separate(totals)
            .append('[')
            .append(each)
            .append(',')
            .append(spent[each] / unit)
            .append(']');
    }
    flushProgram();
    report("\"spent\":[" + totals + "],\"steps\":" + steps);
  }
}
