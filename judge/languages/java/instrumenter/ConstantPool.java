package nemo;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** A class's constants, and those that are added after them: JVM Specification, 4.4. */
final class ConstantPool {
  private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, STRING = 8, METHOD = 10;
  private static final int NAME_AND_TYPE = 12;
  private static final int[] SIZE_BY_TAG = {
      0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

  private final ByteBuffer file;
  /** Where each constant begins in the file, after its tag. */
  private final int[] offsets;
  private final Bytes constants = new Bytes();
  private final Map<String, Integer> added = new HashMap<>();

  ConstantPool(ByteBuffer file) {
    this.file = file;
    offsets = new int[Bytes.readU2(file)];
    int start = file.position();
    for (int index = 1; index < offsets.length; index++) {
      int tag = file.get();
      offsets[index] = file.position();
      int textSize = tag == UTF8 ? file.getChar(offsets[index]) : 0;
      file.position(offsets[index] + SIZE_BY_TAG[tag] + textSize);
      if (tag == LONG || tag == DOUBLE)
        index++;
    }
    constants.write(file.array(), start, file.position() - start);
  }

  String textAt(int index) {
    try {
      return DataInputStream.readUTF(new DataInputStream(
          new ByteArrayInputStream(file.array(), offsets[index], file.capacity())));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  String classNameAt(int index) {
    return textAt(file.getChar(offsets[index]));
  }

  String methodNameAt(int index) {
    int nameAndType = file.getChar(offsets[index] + 2);
    return textAt(file.getChar(offsets[nameAndType]));
  }

  int addText(String text) {
    Bytes constant = new Bytes().u1(UTF8);
    try {
      new DataOutputStream(constant).writeUTF(text);
    } catch (IOException tooLong) {
      throw new UncheckedIOException(tooLong);
    }
    return add(constant);
  }

  int addClass(String name) {
    return add(new Bytes().u1(CLASS).u2(addText(name)));
  }

  int addString(String text) {
    return add(new Bytes().u1(STRING).u2(addText(text)));
  }

  int addMethod(String owner, String name, String descriptor) {
    int nameAndType = add(new Bytes().u1(NAME_AND_TYPE).u2(addText(name)).u2(addText(descriptor)));
    return add(new Bytes().u1(METHOD).u2(addClass(owner)).u2(nameAndType));
  }

  void writeTo(Bytes output) {
    output.u2(offsets.length + added.size()).append(constants);
  }

  private int add(Bytes constant) {
    String key = constant.toString(StandardCharsets.ISO_8859_1);
    if (added.putIfAbsent(key, offsets.length + added.size()) == null)
      constants.append(constant);
    return added.get(key);
  }
}
