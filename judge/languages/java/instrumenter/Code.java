package nemo;

import static nemo.Bytes.readU2;
import static nemo.Opcodes.*;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A method as javac compiled it: JVM Specification, 4.7.3. A pc is an offset into its code. */
final class Code {
  static final class Handler {
    final int start, end, target, typeIndex;

    Handler(ByteBuffer input) {
      start = readU2(input);
      end = readU2(input);
      target = readU2(input);
      typeIndex = readU2(input);
    }
  }

  /** A local variable, over one stretch of code in which it is sure to have a value. */
  static final class Variable {
    final int start, end, slot;
    final String name, descriptor;

    Variable(ByteBuffer input, ConstantPool pool) {
      start = readU2(input);
      end = start + readU2(input);
      name = pool.textAt(readU2(input));
      descriptor = pool.textAt(readU2(input));
      slot = readU2(input);
    }
  }

  final ClassFile.Member method;
  final ConstantPool pool;
  final int maxStack;
  final int maxLocals;
  final ByteBuffer instructions;
  final List<Handler> handlers = new ArrayList<>();
  final List<Variable> variables = new ArrayList<>();
  /** By the pc at which each begins. */
  final TreeMap<Integer, Integer> lines = new TreeMap<>();
  final ByteBuffer stackMaps;

  Code(ClassFile.Member method, ByteBuffer input, ConstantPool pool) {
    this.method = method;
    this.pool = pool;
    maxStack = readU2(input);
    maxLocals = readU2(input);
    instructions = ByteBuffer.wrap(Bytes.read(input, input.getInt()));
    for (int left = readU2(input); left > 0; left--) handlers.add(new Handler(input));

    Map<String, ByteBuffer> attributes = ClassFile.readAttributes(input, pool);
    ByteBuffer table = attributes.getOrDefault("LineNumberTable", emptyTable());
    for (int left = readU2(table); left > 0; left--) lines.put(readU2(table), readU2(table));
    table = attributes.getOrDefault("LocalVariableTable", emptyTable());
    for (int left = readU2(table); left > 0; left--) variables.add(new Variable(table, pool));
    stackMaps = attributes.getOrDefault("StackMapTable", emptyTable());
  }

  private static ByteBuffer emptyTable() {
    return ByteBuffer.allocate(2);
  }

  int length() {
    return instructions.capacity();
  }

  int opcodeAt(int pc) {
    return Byte.toUnsignedInt(instructions.get(pc));
  }

  int lineAt(int pc) {
    Map.Entry<Integer, Integer> entry = lines.floorEntry(pc);
    return entry == null ? 0 : entry.getValue();
  }

  boolean isHandler(int pc) {
    for (Handler handler : handlers) {
      if (handler.target == pc)
        return true;
    }
    return false;
  }

  boolean isVariable(int slot, int pc) {
    for (Variable variable : variables) {
      if (variable.slot == slot && variable.start <= pc && pc <= variable.end)
        return true;
    }
    return false;
  }

  /** The descriptors of the parameters, with `this` first if there is one. */
  List<String> parameters() {
    List<String> parameters = new ArrayList<>();
    if (!method.isStatic())
      parameters.add("L" + method.className() + ";");
    String descriptor = method.descriptor;
    for (int start = 1, end = 1; descriptor.charAt(start) != ')'; start = end) {
      while (descriptor.charAt(end) == '[') end++;
      end = 1 + (descriptor.charAt(end) == 'L' ? descriptor.indexOf(';', end) : end);
      parameters.add(descriptor.substring(start, end));
    }
    return parameters;
  }

  /** The first letter of its descriptor. */
  char returnType() {
    return method.descriptor.charAt(method.descriptor.indexOf(')') + 1);
  }

  int next(int pc) {
    int opcode = opcodeAt(pc);
    if (opcode == WIDE)
      return pc + (opcodeAt(pc + 1) == IINC ? 6 : 4);
    if (!isSwitch(opcode))
      return pc + lengthOf(opcode);
    int start = operandsOfSwitch(pc);
    int second = instructions.getInt(start + 4);
    if (opcode == LOOKUPSWITCH)
      return start + 8 + 8 * second;
    return start + 12 + 4 * (instructions.getInt(start + 8) - second + 1);
  }

  /** They are aligned to four bytes. */
  static int operandsOfSwitch(int pc) {
    return (pc + 4) & ~3;
  }

  /** Where an instruction can jump to, by the position of the operand that says so. */
  Map<Integer, Integer> jumpsAt(int pc) {
    int opcode = opcodeAt(pc);
    if (isShortJump(opcode))
      return Map.of(pc + 1, pc + instructions.getShort(pc + 1));
    if (opcode == GOTO_W)
      return Map.of(pc + 1, pc + instructions.getInt(pc + 1));
    if (!isSwitch(opcode))
      return Map.of();
    Map<Integer, Integer> jumps = new TreeMap<>();
    int start = operandsOfSwitch(pc);
    jumps.put(start, pc + instructions.getInt(start));
    for (int at = start + 12; at < next(pc); at += opcode == TABLESWITCH ? 4 : 8)
      jumps.put(at, pc + instructions.getInt(at));
    return jumps;
  }

  /** The type of the local that an instruction writes, or 0 if it writes none. */
  char storedTypeAt(int pc) {
    int opcode = opcodeAt(opcodeAt(pc) == WIDE ? pc + 1 : pc);
    if (opcode >= ISTORE && opcode <= ASTORE)
      return TYPES.charAt(opcode - ISTORE);
    if (opcode >= ISTORE_0 && opcode <= ASTORE_3)
      return TYPES.charAt((opcode - ISTORE_0) / 4);
    return opcode == IINC ? 'I' : 0;
  }

  int storedSlotAt(int pc) {
    int opcode = opcodeAt(pc);
    if (opcode == WIDE)
      return instructions.getChar(pc + 2);
    return lengthOf(opcode) == 1 ? (opcode - ISTORE_0) % 4 : opcodeAt(pc + 1);
  }

  boolean callsConstructorAt(int pc) {
    return opcodeAt(pc) == INVOKESPECIAL
        && pool.methodNameAt(instructions.getChar(pc + 1)).equals("<init>");
  }
}
