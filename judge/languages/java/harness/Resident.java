package nemo;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.security.Permission;
import java.util.Scanner;

/** Runs a program on input after input, each in a new class loader: see warm-program.ts. */
@SuppressWarnings("removal")
final class Resident extends SecurityManager {
  private static final int RUNNING = -1;
  private volatile int exitCode;

  static void serve(byte[] classes, String signature) throws IOException, InterruptedException {
    Resident resident = new Resident();
    Thread.setDefaultUncaughtExceptionHandler(null);
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    try {
      System.setSecurityManager(resident);
    } catch (UnsupportedOperationException fromJdk18On) {
      // Then System.exit ends the JVM, and the next input gets another.
    }
    // The first use of a Scanner loads the locale's data, for which a round has too little time.
    new Scanner("1").nextInt();
    InputStream rounds = Descriptors.input(Descriptors.ROUNDS);
    OutputStream done = Descriptors.output(Descriptors.ROUNDS);
    for (;;) {
      done.write(resident.exitCode);
      rounds.read();
      resident.runRound(new Bundle(classes), signature);
    }
  }

  private void runRound(Bundle program, String signature) throws InterruptedException {
    exitCode = RUNNING;
    openStreams();
    try {
      if (signature == null)
        Entry.callMain(program, new String[0]);
      else
        Entry.call(program, signature, Entry.readArguments());
    } catch (Throwable thrown) {
      end(1);
    }
    Thread[] threads = new Thread[64];
    for (int index = Thread.enumerate(threads) - 1; index >= 0; index--) {
      if (threads[index] != Thread.currentThread() && !threads[index].isDaemon())
        threads[index].join();
    }
    end(0);
  }

  private void end(int status) {
    if (exitCode == RUNNING)
      exitCode = status & 255;
  }

  /** A program may close them, and the next round still needs their descriptors. */
  private void openStreams() {
    System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
      @Override
      public void close() {}
    }));
    OutputStream untilExit = new FileOutputStream(FileDescriptor.out) {
      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        if (exitCode == RUNNING)
          super.write(bytes, offset, length);
      }

      @Override
      public void close() {}
    };
    System.setOut(
        new PrintStream(new BufferedOutputStream(untilExit), true, StandardCharsets.UTF_8));
  }

  /** The sandbox confines the program. This is a security manager only to catch System.exit. */
  @Override
  public void checkPermission(Permission permission) {}

  @Override
  public void checkExit(int status) {
    end(status);
    throw new SecurityException("exit");
  }
}
