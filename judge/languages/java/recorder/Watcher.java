package nemo.recorder;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;

/**
 * Is told of each step, and reports: see ../../recorder-protocol.ts. This package has no lambdas,
 * as linking the first takes longer than a short recording.
 */
abstract class Watcher {
  private static final String MARKER = "\036nemo";

  /** The JDK's own. One that the learner sets is theirs to flush, or to forget. */
  private final PrintStream standardOutput = System.out;
  private final FileOutputStream events = new FileOutputStream(FileDescriptor.out);

  static Watcher open() {
    keepOutputOpen();
    String[] words = System.getenv("NEMO_RECORD").split(" ");
    if (words[0].equals("steps"))
      return new Stepper(
          Long.parseLong(words[1]), Long.parseLong(words[2]), words[3].equals("stop"));
    return words[0].equals("time") ? new Meter.OfTime() : new Meter.OfMemory();
  }

  /**
   * Many programs close their writer, and Java has no `dup`. A descriptor that takes itself for
   * closed leaves the file open. The harness's manifest opens java.io.
   */
  private static void keepOutputOpen() {
    try {
      Field closed = FileDescriptor.class.getDeclaredField("closed");
      closed.setAccessible(true);
      closed.setBoolean(FileDescriptor.out, true);
    } catch (ReflectiveOperationException error) {
      throw new IllegalStateException(error);
    }
  }

  abstract void step(Call call, boolean isReturn);

  /** Call it with no lock held: a thread inside `printf` may be waiting to take a step. */
  final void flushProgram() {
    standardOutput.flush();
  }

  /** Returns the size of the event. */
  final int report(CharSequence members) {
    byte[] event = (MARKER + "{" + members + "}\n").getBytes(StandardCharsets.UTF_8);
    try {
      events.write(event);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    return event.length;
  }
}
