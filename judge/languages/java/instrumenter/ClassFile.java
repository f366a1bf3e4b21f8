package nemo;

import static nemo.Bytes.readU2;

import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A class, read just far enough to replace its methods' code: JVM Specification, 4.1. */
final class ClassFile {
  private static final int HEADER_SIZE = 8;
  private static final int SYNTHETIC = 0x1000;

  /** A field or a method. */
  final class Member {
    final int access;
    final String name;
    final String descriptor;
    final Map<String, ByteBuffer> attributes;

    Member(int access, String name, String descriptor, Map<String, ByteBuffer> attributes) {
      this.access = access;
      this.name = name;
      this.descriptor = descriptor;
      this.attributes = attributes;
    }

    String className() {
      return pool.classNameAt(classIndex);
    }

    boolean isStatic() {
      return Modifier.isStatic(access);
    }

    boolean isConstructor() {
      return name.equals("<init>");
    }

    boolean isStaticInitializer() {
      return name.equals("<clinit>");
    }

    boolean isLambda() {
      return name.startsWith("lambda$");
    }

    boolean isSynthetic() {
      return (access & SYNTHETIC) != 0;
    }
  }

  private final ByteBuffer file;
  private final ConstantPool pool;
  private final int access;
  private final int classIndex;
  private final int poolEnd;
  private final int methodsStart;
  private final int methodsEnd;
  private final List<Member> fields;
  private final List<Member> methods;
  private final ByteBuffer sourceFile;

  ClassFile(byte[] bytes) {
    file = ByteBuffer.wrap(bytes).position(HEADER_SIZE);
    pool = new ConstantPool(file);
    poolEnd = file.position();
    access = readU2(file);
    classIndex = readU2(file);
    readU2(file); // The superclass, and then the interfaces.
    Bytes.read(file, 2 * readU2(file));
    fields = readMembers();
    methodsStart = file.position();
    methods = readMembers();
    methodsEnd = file.position();
    sourceFile = readAttributes(file, pool).get("SourceFile");
  }

  static Map<String, ByteBuffer> readAttributes(ByteBuffer input, ConstantPool pool) {
    Map<String, ByteBuffer> attributes = new LinkedHashMap<>();
    for (int left = readU2(input); left > 0; left--)
      attributes.put(
          pool.textAt(readU2(input)), ByteBuffer.wrap(Bytes.read(input, input.getInt())));
    return attributes;
  }

  private List<Member> readMembers() {
    List<Member> members = new ArrayList<>();
    for (int left = readU2(file); left > 0; left--) {
      members.add(new Member(readU2(file), pool.textAt(readU2(file)), pool.textAt(readU2(file)),
          readAttributes(file, pool)));
    }
    return members;
  }

  /** Not so for a class that javac made up, such as the table of a switch on an enum. */
  boolean isWrittenIn(String fileName) {
    return (access & SYNTHETIC) == 0 && pool.textAt(sourceFile.getChar(0)).equals(fileName);
  }

  Bytes withProbes(Outline outline) {
    if (fields.stream().anyMatch(Member::isStatic)
        && methods.stream().noneMatch(Member::isStaticInitializer))
      methods.add(emptyStaticInitializer());
    Bytes members = new Bytes().u2(methods.size());
    for (Member method : methods) writeMethod(members, method, outline);

    Bytes output = new Bytes();
    output.write(file.array(), 0, HEADER_SIZE);
    pool.writeTo(output);
    output.write(file.array(), poolEnd, methodsStart - poolEnd);
    output.append(members).write(file.array(), methodsEnd, file.capacity() - methodsEnd);
    return output;
  }

  /** Its probes tell the recorder when the static fields can be read. */
  private Member emptyStaticInitializer() {
    Bytes code = new Bytes().u2(0).u2(0).s4(1).u1(Opcodes.RETURN).u2(0).u2(0);
    return new Member(
        Modifier.STATIC, "<clinit>", "()V", Map.of("Code", ByteBuffer.wrap(code.toByteArray())));
  }

  private void writeMethod(Bytes output, Member method, Outline outline) {
    output.u2(method.access).u2(pool.addText(method.name)).u2(pool.addText(method.descriptor));
    output.u2(method.attributes.size());
    for (Map.Entry<String, ByteBuffer> attribute : method.attributes.entrySet()) {
      Bytes body = new Bytes();
      if (attribute.getKey().equals("Code"))
        new CodeWriter(new Code(method, attribute.getValue(), pool), outline).writeTo(body);
      else
        body.writeBytes(attribute.getValue().array());
      output.attribute(pool.addText(attribute.getKey()), body);
    }
  }
}
