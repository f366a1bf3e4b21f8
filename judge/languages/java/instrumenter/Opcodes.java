package nemo;

/** The JVM's instructions, as far as they matter here: JVM Specification, 6.5 and 7. */
final class Opcodes {
  static final int SIPUSH = 17, LDC_W = 19, ILOAD = 21, ISTORE = 54, ASTORE = 58, ISTORE_0 = 59;
  static final int ASTORE_3 = 78, DUP = 89, DUP2 = 92, IINC = 132, IFEQ = 153, GOTO = 167;
  static final int TABLESWITCH = 170, LOOKUPSWITCH = 171, IRETURN = 172, RETURN = 177;
  static final int INVOKEVIRTUAL = 182, INVOKESPECIAL = 183, INVOKESTATIC = 184, NEW = 187;
  static final int ATHROW = 191, WIDE = 196, IFNULL = 198, IFNONNULL = 199, GOTO_W = 200;

  /** The types that the loads, the stores and the returns take, each in this order. */
  static final String TYPES = "IJFDL";

  /** By opcode, twenty to a row. It is 0 where the operands decide. */
  private static final String LENGTHS = "11111111111111112323"
      + "32222211111111111111"
      + "11111111111111222221"
      + "11111111111111111111"
      + "11111111111111111111"
      + "11111111111111111111"
      + "11111111111131111111"
      + "11111111111113333333"
      + "33333333320011111133"
      + "33333553231133110433"
      + "55";

  static int lengthOf(int opcode) {
    return LENGTHS.charAt(opcode) - '0';
  }

  static boolean isShortJump(int opcode) {
    return (opcode >= IFEQ && opcode <= GOTO) || opcode == IFNULL || opcode == IFNONNULL;
  }

  static boolean isSwitch(int opcode) {
    return opcode == TABLESWITCH || opcode == LOOKUPSWITCH;
  }

  static boolean isReturn(int opcode) {
    return opcode >= IRETURN && opcode <= RETURN;
  }

  /** Takes the first letter of a descriptor. Booleans, bytes, chars and shorts are ints. */
  static char typeOf(char letter) {
    return letter == '[' ? 'L' : TYPES.indexOf(letter) < 0 ? 'I' : letter;
  }

  static int slotsOf(char type) {
    return type == 'J' || type == 'D' ? 2 : 1;
  }
}
