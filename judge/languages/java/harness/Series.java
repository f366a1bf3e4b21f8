package nemo;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.security.Permission;

/** Runs a program on input after input, each in a new class loader: see series.ts. */
@SuppressWarnings("removal")
final class Series extends SecurityManager implements Thread.UncaughtExceptionHandler {
  private volatile ByteArrayOutputStream output;
  /** What had been printed when the program asked to exit with 0. */
  private volatile byte[] outputAtExit;
  private volatile boolean hasCrashed;

  static void serve(byte[] classes, String signature) throws IOException {
    Series series = new Series();
    Thread.setDefaultUncaughtExceptionHandler(series);
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    try {
      System.setSecurityManager(series);
    } catch (UnsupportedOperationException fromJdk18On) {
      // Then System.exit ends the series, and the judge goes on without one.
    }
    DataInputStream requests =
        new DataInputStream(new BufferedInputStream(Descriptors.input(Descriptors.CHANNEL)));
    OutputStream replies = Descriptors.output(Descriptors.CHANNEL);
    for (;;) {
      byte[] input = requests.readNBytes(Integer.reverseBytes(requests.readInt()));
      byte[] answer = series.answer(new Bundle(classes), signature, input);
      ByteBuffer reply = ByteBuffer.allocate(4 + (answer == null ? 0 : answer.length));
      reply.order(ByteOrder.LITTLE_ENDIAN).putInt(answer == null ? -1 : answer.length);
      replies.write((answer == null ? reply : reply.put(answer)).array());
    }
  }

  /** Null after a crash. */
  private byte[] answer(Bundle program, String signature, byte[] input) {
    output = new ByteArrayOutputStream();
    outputAtExit = null;
    hasCrashed = false;
    System.setIn(new ByteArrayInputStream(signature == null ? input : new byte[0]));
    System.setOut(new PrintStream(output, true, StandardCharsets.UTF_8));
    try {
      if (signature != null) {
        return Entry.callFunction(program, signature.split(" "), input)
            .getBytes(StandardCharsets.UTF_8);
      }
      Entry.callMain(program, new String[0]);
      joinOtherThreads();
    } catch (Throwable thrown) {
      hasCrashed = true;
    }
    return outputAtExit != null || hasCrashed ? outputAtExit : output.toByteArray();
  }

  static void joinOtherThreads() throws InterruptedException {
    Thread[] threads = new Thread[64];
    for (int index = Thread.enumerate(threads) - 1; index >= 0; index--) {
      if (threads[index] != Thread.currentThread() && !threads[index].isDaemon())
        threads[index].join();
    }
  }

  @Override
  public void uncaughtException(Thread thread, Throwable thrown) {
    hasCrashed = true;
  }

  /** The sandbox confines the program. This class is here only to catch System.exit. */
  @Override
  public void checkPermission(Permission permission) {}

  @Override
  public void checkExit(int status) {
    if (status == 0 && outputAtExit == null)
      outputAtExit = output.toByteArray();
    throw new SecurityException("exit");
  }
}
