package nemo;

import static nemo.Opcodes.*;

import java.util.Map;

/**
 * The calls of the recorder that go between one method's instructions. None has a branch, and each
 * leaves the stack as it was. The method's `Call` is in a new local, and a result waits in the
 * next.
 */
final class Probes {
  static final String CALL = "nemo/recorder/Call";
  static final int ADDED_LOCALS = 3;
  static final int ADDED_STACK = 5;
  private static final String STATICS = "nemo/recorder/Statics";

  private final Code code;
  private final Outline outline;
  private final Bytes output;
  private final Map<Integer, StepSites.Site> sites;
  private final int callSlot;
  private final int resultSlot;
  /** The JVM lets no method be given an object whose constructor is yet to be called. */
  private int unconstructed;
  /** In a constructor, the pc after `this()` or `super()`. */
  private int bodyStart;

  Probes(Code code, Outline outline, Bytes output) {
    this.code = code;
    this.outline = outline;
    this.output = output;
    sites = StepSites.of(code, outline);
    callSlot = code.maxLocals;
    resultSlot = callSlot + 1;
    unconstructed = code.method.isConstructor() ? 1 : 0;
  }

  boolean isStepped() {
    return !sites.isEmpty();
  }

  int bodyStart() {
    return bodyStart;
  }

  void writeAtStart() {
    if (code.method.isStaticInitializer())
      tellStatics("begin");
    if (!isStepped()) {
      invoke(INVOKESTATIC, CALL, "enterUnseen", "()L" + CALL + ";");
      access(ISTORE, 'L', callSlot);
      return;
    }
    output.u1(LDC_W).u2(code.pool.addString(LayoutText.of(code, outline, sites, resultSlot)));
    push(resultSlot + 1);
    invoke(INVOKESTATIC, CALL, "enter", "(Ljava/lang/String;I)L" + CALL + ";");
    access(ISTORE, 'L', callSlot);
    int slot = 0;
    for (String parameter : code.parameters()) {
      char type = typeOf(parameter.charAt(0));
      if (slot > 0 || !code.method.isConstructor())
        tellValue(type, slot, 0);
      slot += slotsOf(type);
    }
  }

  void writeBefore(int pc) {
    StepSites.Site site = sites.get(pc);
    if (site != null)
      tellPlace(site.probe, pc, site.line);
    if (!isReturn(code.opcodeAt(pc)))
      return;
    if (isStepped())
      tellReturn(pc);
    if (code.method.isStaticInitializer())
      tellStatics("end");
  }

  /** The instructions must come in their order. */
  void writeAfter(int pc) {
    if (!isStepped())
      return;
    int next = code.next(pc);
    if (code.opcodeAt(pc) == NEW)
      unconstructed++;
    if (code.callsConstructorAt(pc) && --unconstructed == 0 && code.method.isConstructor()
        && bodyStart == 0) {
      bodyStart = next;
      tellValue('L', 0, next);
    }
    char type = code.storedTypeAt(pc);
    if (type == 0)
      return;
    // javac's own locals may hold such an object, or be set in a handler that covers itself.
    boolean isSafe = unconstructed == 0 && !code.isHandler(pc);
    if (isSafe || code.isVariable(code.storedSlotAt(pc), next))
      tellValue(type, code.storedSlotAt(pc), next);
  }

  /** A handler for whatever the method lets escape. */
  void writeUnwinding() {
    access(ILOAD, 'L', callSlot);
    invoke(INVOKEVIRTUAL, CALL, "unwind", "()V");
    output.u1(ATHROW);
  }

  private void tellReturn(int pc) {
    if (code.returnType() != 'V') {
      char type = typeOf(code.returnType());
      output.u1(slotsOf(type) == 2 ? DUP2 : DUP);
      access(ISTORE, type, resultSlot);
      tellValue(type, resultSlot, pc);
    }
    int statementLine = outline.statementLineOf(code.lineAt(pc));
    tellPlace("leave", pc, statementLine == Outline.NO_STATEMENT ? code.lineAt(pc) : statementLine);
  }

  private void tellPlace(String probe, int pc, int line) {
    access(ILOAD, 'L', callSlot);
    push(pc);
    push(line);
    invoke(INVOKEVIRTUAL, CALL, probe, "(II)V");
  }

  private void tellValue(char type, int slot, int pc) {
    access(ILOAD, 'L', callSlot);
    access(ILOAD, type, slot);
    push(slot);
    push(pc);
    String descriptor = type == 'L' ? "Ljava/lang/Object;" : String.valueOf(type);
    invoke(INVOKEVIRTUAL, CALL, "store", "(" + descriptor + "II)V");
  }

  private void tellStatics(String probe) {
    output.u1(LDC_W).u2(code.pool.addClass(code.method.className()));
    invoke(INVOKESTATIC, STATICS, probe, "(Ljava/lang/Class;)V");
  }

  /** `forInt` is ILOAD or ISTORE. */
  private void access(int forInt, char type, int slot) {
    int opcode = forInt + TYPES.indexOf(type);
    if (slot > 255)
      output.u1(WIDE).u1(opcode).u2(slot);
    else
      output.u1(opcode).u1(slot);
  }

  private void push(int value) {
    output.u1(SIPUSH).s2(value);
  }

  private void invoke(int opcode, String owner, String name, String descriptor) {
    output.u1(opcode).u2(code.pool.addMethod(owner, name, descriptor));
  }
}
