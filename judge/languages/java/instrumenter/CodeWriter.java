package nemo;

import static nemo.Opcodes.*;

import java.util.Map;

/** Writes a method's code with its probes, and moves all that refers to a place in it. */
final class CodeWriter {
  private final Code code;
  private final Bytes instructions = new Bytes();
  private final Probes probes;
  /** By old pc: where its probes now begin, which is where a jump to it must land. */
  private final int[] labels;
  /** By old pc: where the instruction itself now is. */
  private final int[] moved;

  CodeWriter(Code code, Outline outline) {
    this.code = code;
    probes = new Probes(code, outline, instructions);
    labels = new int[code.length() + 1];
    moved = new int[code.length()];
  }

  /** Variables' names are left out, as in the plain build: they would change some messages. */
  void writeTo(Bytes output) {
    probes.writeAtStart();
    for (int pc = 0; pc < code.length(); pc = code.next(pc)) {
      labels[pc] = instructions.size();
      probes.writeBefore(pc);
      moved[pc] = instructions.size();
      copyInstruction(pc);
      probes.writeAfter(pc);
    }
    labels[code.length()] = instructions.size();
    for (int pc = 0; pc < code.length(); pc = code.next(pc)) mendJumps(pc);
    StackMaps stackMaps = new StackMaps(code, labels, moved);
    if (probes.isStepped()) {
      stackMaps.addHandler(instructions.size());
      probes.writeUnwinding();
    }

    Bytes.requireFit(instructions.size() <= Character.MAX_VALUE);
    output.u2(code.maxStack + Probes.ADDED_STACK).u2(code.maxLocals + Probes.ADDED_LOCALS);
    output.s4(instructions.size()).append(instructions);
    writeHandlers(output);
    output.u2(2);
    output.attribute(code.pool.addText("LineNumberTable"), lineTable());
    output.attribute(code.pool.addText("StackMapTable"), stackMaps.table());
  }

  private void copyInstruction(int pc) {
    instructions.u1(code.opcodeAt(pc));
    int operands = pc + 1;
    if (isSwitch(code.opcodeAt(pc))) {
      while (instructions.size() % 4 != 0) instructions.u1(0);
      operands = Code.operandsOfSwitch(pc);
    }
    instructions.write(code.instructions.array(), operands, code.next(pc) - operands);
  }

  private void mendJumps(int pc) {
    int opcode = code.opcodeAt(pc);
    int shift = isSwitch(opcode) ? Code.operandsOfSwitch(moved[pc]) - Code.operandsOfSwitch(pc)
                                 : moved[pc] - pc;
    for (Map.Entry<Integer, Integer> jump : code.jumpsAt(pc).entrySet()) {
      int distance = labels[jump.getValue()] - moved[pc];
      Bytes operand = isShortJump(opcode) ? new Bytes().s2(distance) : new Bytes().s4(distance);
      instructions.overwrite(jump.getKey() + shift, operand);
    }
  }

  private void writeHandlers(Bytes output) {
    output.u2(code.handlers.size() + (probes.isStepped() ? 1 : 0));
    for (Code.Handler handler : code.handlers) {
      output.u2(labels[handler.start]).u2(labels[handler.end]);
      output.u2(labels[handler.target]).u2(handler.typeIndex);
    }
    int end = labels[code.length()];
    if (probes.isStepped())
      output.u2(labels[probes.bodyStart()]).u2(end).u2(end).u2(0);
  }

  private Bytes lineTable() {
    Bytes table = new Bytes().u2(code.lines.size());
    for (Map.Entry<Integer, Integer> line : code.lines.entrySet())
      table.u2(line.getKey() == 0 ? 0 : labels[line.getKey()]).u2(line.getValue());
    return table;
  }
}
