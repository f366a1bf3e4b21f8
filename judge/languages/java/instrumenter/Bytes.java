package nemo;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;

/** Writes the items of a class file. It throws where a program has outgrown the format. */
final class Bytes extends ByteArrayOutputStream {
  static int readU1(ByteBuffer input) {
    return Byte.toUnsignedInt(input.get());
  }

  static int readU2(ByteBuffer input) {
    return input.getChar();
  }

  static byte[] read(ByteBuffer input, int length) {
    byte[] bytes = new byte[length];
    input.get(bytes);
    return bytes;
  }

  Bytes u1(int value) {
    write(value);
    return this;
  }

  Bytes u2(int value) {
    requireFit(value == (char) value);
    return u1(value >> 8).u1(value);
  }

  Bytes s2(int value) {
    requireFit(value == (short) value);
    return u2((char) value);
  }

  Bytes s4(int value) {
    return u2(value >>> 16).u2((char) value);
  }

  Bytes append(Bytes other) {
    write(other.buf, 0, other.count);
    return this;
  }

  Bytes attribute(int nameIndex, Bytes body) {
    return u2(nameIndex).s4(body.size()).append(body);
  }

  void overwrite(int position, Bytes other) {
    System.arraycopy(other.buf, 0, buf, position, other.count);
  }

  static void requireFit(boolean fits) {
    if (!fits)
      throw new IllegalStateException("The code is too large to take probes");
  }
}
