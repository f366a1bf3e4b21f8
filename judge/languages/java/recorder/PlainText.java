package nemo.recorder;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.concurrent.atomic.AtomicBoolean;

/** The text of a value that has no parts to show. */
final class PlainText {
  private static final int LONGEST_STRING = 200;
  private static final int MOST_BITS = 640;

  static String of(Object value) {
    if (value == null)
      return "null";
    if (value instanceof Enum)
      return ((Enum<?>) value).name();
    if (value.getClass().isSynthetic())
      return "<lambda>";
    if (value instanceof Character)
      return Json.escape(new StringBuilder("'"), value.toString(), '\'').append('\'').toString();
    if (value instanceof String || value instanceof StringBuilder || value instanceof StringBuffer)
      return ofString((CharSequence) value);
    if (bitsOf(value) >= MOST_BITS)
      return "<" + value.getClass().getSimpleName() + " of " + bitsOf(value) + " bits>";
    if (value instanceof Number || value instanceof Boolean || value instanceof AtomicBoolean)
      return value.toString();
    return "<" + value.getClass().getSimpleName() + ">";
  }

  private static int bitsOf(Object value) {
    if (value instanceof BigDecimal)
      return ((BigDecimal) value).unscaledValue().bitLength();
    return value instanceof BigInteger ? ((BigInteger) value).bitLength() : 0;
  }

  private static String ofString(CharSequence text) {
    boolean isWhole = text.length() <= LONGEST_STRING;
    CharSequence shown = isWhole ? text : text.subSequence(0, LONGEST_STRING);
    return Json.escape(new StringBuilder("\""), shown, '"')
        .append(isWhole ? '"' : '\u2026')
        .toString();
  }
}
