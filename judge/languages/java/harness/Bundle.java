package nemo;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A program's classes in one file: for each, its name, its size and its bytes. */
final class Bundle extends ClassLoader {
  private final Map<String, byte[]> classes = new LinkedHashMap<>();

  Bundle(byte[] bytes) throws IOException {
    super(getPlatformClassLoader());
    DataInputStream input = new DataInputStream(new ByteArrayInputStream(bytes));
    while (input.available() > 0) classes.put(input.readUTF(), input.readNBytes(input.readInt()));
  }

  static void write(Map<String, ByteArrayOutputStream> classes, OutputStream target)
      throws IOException {
    try (DataOutputStream output = new DataOutputStream(new BufferedOutputStream(target))) {
      for (Map.Entry<String, ByteArrayOutputStream> entry : classes.entrySet()) {
        output.writeUTF(entry.getKey());
        output.writeInt(entry.getValue().size());
        entry.getValue().writeTo(output);
      }
    }
  }

  /** The class of the usual name, then the other top-level ones, then the nested ones. */
  List<String> namesPreferring(String usualName) {
    List<String> names = new ArrayList<>();
    List<String> nested = new ArrayList<>();
    for (String name : classes.keySet()) {
      if (name.equals(usualName) || name.endsWith("." + usualName))
        names.add(0, name);
      else
        (name.contains("$") ? nested : names).add(name);
    }
    names.addAll(nested);
    return names;
  }

  /** Null if only the judge provides a class of that name, or nothing does. */
  Class<?> ownClassNamed(String simpleName) throws ClassNotFoundException {
    for (String name : namesPreferring(simpleName)) {
      boolean matches = ("." + name.replace('$', '.')).endsWith("." + simpleName);
      if (matches && !name.startsWith("javafx."))
        return loadClass(name);
    }
    return null;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = classes.get(name);
    if (bytes == null)
      throw new ClassNotFoundException(name);
    return defineClass(name, bytes, 0, bytes.length);
  }
}
