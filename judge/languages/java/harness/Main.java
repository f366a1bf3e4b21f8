package nemo;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Usage: java -jar harness.jar compile FILE... | run [ARGUMENT...] | series | resident */
public final class Main implements Thread.UncaughtExceptionHandler {
  private static final String SOURCE_FILE = "Solution.java";
  private static final int MAX_FRAMES = 8;
  private static final byte[] OUT_OF_MEMORY =
      "--- uncaught ---\njava.lang.OutOfMemoryError\n".getBytes(StandardCharsets.UTF_8);

  public static void main(String[] commandLine) throws Exception {
    String[] arguments = Arrays.copyOfRange(commandLine, 1, commandLine.length);
    if (commandLine[0].equals("compile")) {
      Compile.main(arguments);
      return;
    }
    Thread.setDefaultUncaughtExceptionHandler(new Main());
    if (commandLine[0].equals("resident"))
      Resident.serve();
    byte[] classes = new FileInputStream("classes").readAllBytes();
    String signature = System.getenv("NEMO_SIGNATURE");
    if (commandLine[0].equals("series"))
      Series.serve(classes, signature);
    Bundle program = new Bundle(classes);
    byte[] packed = Descriptors.input(Descriptors.ARGUMENTS).readAllBytes();
    signalStart();
    if (signature == null) {
      Entry.callMain(program, arguments);
      return;
    }
    String report = Entry.callFunction(program, signature.split(" "), packed);
    Descriptors.output(Descriptors.REPORT).write(report.getBytes(StandardCharsets.UTF_8));
    System.out.flush();
    Runtime.getRuntime().halt(0);
  }

  private static void signalStart() throws IOException {
    try (FileOutputStream start = Descriptors.output(Descriptors.START)) {
      start.write('!');
      Descriptors.input(Descriptors.START).read();
    }
  }

  /** In any thread, it ends the program and shows the learner's own frames. */
  @Override
  public void uncaughtException(Thread thread, Throwable thrown) {
    try {
      System.out.flush();
      System.err.print(describe(thrown));
    } catch (OutOfMemoryError noRoomToDescribe) {
      System.err.write(OUT_OF_MEMORY, 0, OUT_OF_MEMORY.length);
    } finally {
      System.err.flush();
      Runtime.getRuntime().halt(1);
    }
  }

  private static String describe(Throwable thrown) {
    Throwable error = thrown;
    while (isWrapper(error) && error.getCause() != null) error = error.getCause();
    String message = error.toString();
    StringBuilder trace = new StringBuilder("--- uncaught ---\n");
    trace.append(message, 0, Math.min(message.length(), 1000)).append('\n');
    int shown = 0;
    for (StackTraceElement frame : error.getStackTrace()) {
      if (!SOURCE_FILE.equals(frame.getFileName()) || shown++ >= MAX_FRAMES)
        continue;
      trace.append("    at ")
          .append(frame.getClassName())
          .append('.')
          .append(frame.getMethodName());
      trace.append(" (" + SOURCE_FILE + ":").append(frame.getLineNumber()).append(")\n");
    }
    return trace.toString();
  }

  private static boolean isWrapper(Throwable error) {
    return error instanceof InvocationTargetException
        || error instanceof ExceptionInInitializerError;
  }
}
