package nemo;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles the files named by its arguments and writes their classes to the report as one
 * bundle. Unlike javac, it lets a public class have any name and needs no writable folder.
 */
public final class Compile {
  static final List<String> OPTIONS =
      List.of("-proc:none", "-nowarn", "-Xmaxerrs", "10", "-XDstringConcat=inline");

  static final class Source extends SimpleJavaFileObject {
    final String text;

    Source(String fileName) throws IOException {
      this(fileName, Files.readString(Path.of(fileName)));
    }

    Source(String fileName, String text) {
      super(Path.of(fileName).toUri(), Kind.SOURCE);
      this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.endsWith("-info");
    }
  }

  private static final class ClassCollector extends ForwardingJavaFileManager<JavaFileManager> {
    final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();

    ClassCollector(JavaFileManager files) {
      super(files);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String name, JavaFileObject.Kind kind, FileObject source) {
      return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return classes.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
        }
      };
    }
  }

  private static void print(Diagnostic<? extends JavaFileObject> error) {
    String message = error.getMessage(Locale.ROOT);
    if (!(error.getSource() instanceof Source) || error.getPosition() < 0) {
      System.err.println("error: " + message);
      return;
    }
    Source source = (Source) error.getSource();
    // getColumnNumber counts a tab as up to eight columns, and an editor counts it as one.
    int position = (int) error.getPosition();
    int column = position - source.text.lastIndexOf('\n', position - 1);
    Path fileName = Path.of(source.toUri()).getFileName();
    System.err.println(
        fileName + ":" + error.getLineNumber() + ":" + column + ": error: " + message);
  }

  /** Exits if there are errors. */
  static Map<String, ByteArrayOutputStream> classesOf(List<Source> sources, List<String> options)
      throws IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, null);
    files.setLocation(StandardLocation.CLASS_PATH, List.of());

    ClassCollector output = new ClassCollector(files);
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    if (!compiler.getTask(null, output, diagnostics, options, null, sources).call()) {
      for (Diagnostic<? extends JavaFileObject> diagnostic : diagnostics.getDiagnostics()) {
        if (diagnostic.getKind() == Diagnostic.Kind.ERROR)
          print(diagnostic);
      }
      System.exit(1);
    }
    return output.classes;
  }

  public static void main(String[] fileNames) throws IOException {
    List<Source> sources = new ArrayList<>();
    for (String fileName : fileNames) sources.add(new Source(fileName));
    Bundle.write(classesOf(sources, OPTIONS), Descriptors.output(Descriptors.REPORT));
  }
}
