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
import java.util.Locale;
import java.util.Properties;
import java.util.Scanner;

/** Runs a program on test after test, each in a new class loader: see lane.ts. */
final class Resident {
  static void serve() throws Exception {
    InputStream rounds = Descriptors.input(Descriptors.CHANNEL);
    OutputStream ready = Descriptors.output(Descriptors.CHANNEL);
    Properties properties = (Properties) System.getProperties().clone();
    Locale locale = Locale.getDefault();
    // The first use of a Scanner loads the locale's data, which no test should be charged for.
    new Scanner("1").nextInt();
    int ownThreads = Thread.activeCount();
    for (;;) {
      ready.write('!');
      if (rounds.read() < 0)
        System.exit(0);
      runTest();
      // A thread that is left would carry this test's state into the next.
      if (Thread.activeCount() > ownThreads)
        Runtime.getRuntime().halt(0);
      System.setProperties((Properties) properties.clone());
      Locale.setDefault(locale);
      Thread.interrupted();
    }
  }

  private static void runTest() throws Exception {
    Thread.setDefaultUncaughtExceptionHandler(new Main());
    System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
      @Override
      public void close() {}
    }));
    System.setOut(printerTo(FileDescriptor.out));
    System.setErr(printerTo(FileDescriptor.err));
    Bundle program = new Bundle(read("classes"));
    String[] signature = new String(read("signature"), StandardCharsets.UTF_8).split(" ");
    if (signature.length == 1) {
      Entry.callMain(program, new String[0]);
      Series.joinOtherThreads();
      return;
    }
    byte[] packed = Descriptors.input(Descriptors.ARGUMENTS).readAllBytes();
    String report = Entry.callFunction(program, signature, packed);
    Descriptors.output(Descriptors.REPORT).write(report.getBytes(StandardCharsets.UTF_8));
    System.out.flush();
  }

  /** A program may close it, and the next test still needs the descriptor. */
  private static PrintStream printerTo(FileDescriptor descriptor) {
    OutputStream lasting = new FileOutputStream(descriptor) {
      @Override
      public void close() {}
    };
    return new PrintStream(new BufferedOutputStream(lasting), true, StandardCharsets.UTF_8);
  }

  private static byte[] read(String fileName) throws IOException {
    try (InputStream file = new FileInputStream(fileName)) {
      return file.readAllBytes();
    }
  }
}
