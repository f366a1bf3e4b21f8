package nemo;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nemo.Compile.Source;

/**
 * Compiles as {@link Compile} does, and then adds calls of `../recorder` to the classes of the
 * first file. It works on bytecode, where javac has already settled what each construct does and
 * where each variable has a value, so new syntax needs nothing here.
 */
public final class Instrument {
  public static void main(String[] fileNames) throws IOException {
    Outline outline = Outline.of(new Source(fileNames[0]));
    List<Source> sources = new ArrayList<>();
    sources.add(new Source(fileNames[0], outline.withCodeOnEachLoop()));
    for (int i = 1; i < fileNames.length; i++) sources.add(new Source(fileNames[i]));
    List<String> options = new ArrayList<>(Compile.OPTIONS);
    options.add("-g");

    Map<String, ByteArrayOutputStream> classes = Compile.classesOf(sources, options);
    for (Map.Entry<String, ByteArrayOutputStream> entry : classes.entrySet()) {
      ClassFile file = new ClassFile(entry.getValue().toByteArray());
      if (file.isWrittenIn(fileNames[0]))
        entry.setValue(file.withProbes(outline));
    }
    Bundle.write(classes, Descriptors.output(Descriptors.REPORT));
  }
}
