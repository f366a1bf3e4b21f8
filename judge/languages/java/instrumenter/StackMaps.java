package nemo;

import static nemo.Bytes.readU1;
import static nemo.Bytes.readU2;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * The types that the verifier expects wherever a jump lands: JVM Specification, 4.7.4. javac gives
 * most frames as a change to the one before. Here each is written in full, with the `Call` added.
 */
final class StackMaps {
  private static final int ONE_ON_STACK = 64, ONE_ON_STACK_FAR = 247, SAME_FAR = 251, FULL = 255;
  private static final int TOP = 0, DOUBLE = 3, LONG = 4, UNINITIALIZED_THIS = 6, OBJECT = 7;
  private static final int UNINITIALIZED = 8;
  /** In the order of their tags, from 1. */
  private static final String PRIMITIVES = "IFDJ";

  private static final class Type {
    final int tag, operand;

    Type(int tag, int operand) {
      this.tag = tag;
      this.operand = operand;
    }
  }

  private final Code code;
  private final int[] moved;
  private final Bytes frames = new Bytes();
  private int count;
  private int lastWritten = -1;

  StackMaps(Code code, int[] labels, int[] moved) {
    this.code = code;
    this.moved = moved;
    ByteBuffer input = code.stackMaps;
    List<Type> locals = parameterTypes();
    int pc = -1;
    for (int left = readU2(input); left > 0; left--) {
      int kind = readU1(input);
      pc += 1 + (kind < ONE_ON_STACK_FAR ? kind % ONE_ON_STACK : readU2(input));
      List<Type> stack = List.of();
      if (kind == FULL) {
        locals = readTypes(input, readU2(input));
        stack = readTypes(input, readU2(input));
      } else if (kind >= SAME_FAR) {
        locals.addAll(readTypes(input, kind - SAME_FAR));
      } else if (kind > ONE_ON_STACK_FAR) {
        locals.subList(locals.size() - (SAME_FAR - kind), locals.size()).clear();
      } else if (kind >= ONE_ON_STACK) {
        stack = readTypes(input, 1);
      }
      write(labels[pc], locals, stack);
    }
  }

  /** One that comes after all the method's own code. */
  void addHandler(int position) {
    write(position, List.of(), List.of(objectType("java/lang/Throwable")));
  }

  Bytes table() {
    return new Bytes().u2(count).append(frames);
  }

  private List<Type> parameterTypes() {
    List<Type> types = new ArrayList<>();
    for (String descriptor : code.parameters()) {
      char letter = descriptor.charAt(0);
      if (letter == 'L')
        types.add(objectType(descriptor.substring(1, descriptor.length() - 1)));
      else if (letter == '[')
        types.add(objectType(descriptor));
      else
        types.add(new Type(1 + PRIMITIVES.indexOf(Opcodes.typeOf(letter)), 0));
    }
    if (code.method.isConstructor())
      types.set(0, new Type(UNINITIALIZED_THIS, 0));
    return types;
  }

  private Type objectType(String name) {
    return new Type(OBJECT, code.pool.addClass(name));
  }

  private List<Type> readTypes(ByteBuffer input, int length) {
    List<Type> types = new ArrayList<>();
    while (types.size() < length) {
      int tag = readU1(input);
      int operand = tag >= OBJECT ? readU2(input) : 0;
      types.add(new Type(tag, tag == UNINITIALIZED ? moved[operand] : operand));
    }
    return types;
  }

  private void write(int position, List<Type> ownLocals, List<Type> stack) {
    List<Type> locals = new ArrayList<>(ownLocals);
    int slots = 0;
    for (Type type : locals) slots += type.tag == LONG || type.tag == DOUBLE ? 2 : 1;
    for (; slots < code.maxLocals; slots++) locals.add(new Type(TOP, 0));
    locals.add(objectType(Probes.CALL));
    frames.u1(FULL).u2(position - lastWritten - 1);
    writeTypes(locals);
    writeTypes(stack);
    lastWritten = position;
    count++;
  }

  private void writeTypes(List<Type> types) {
    frames.u2(types.size());
    for (Type type : types) {
      frames.u1(type.tag);
      if (type.tag >= OBJECT)
        frames.u2(type.operand);
    }
  }
}
