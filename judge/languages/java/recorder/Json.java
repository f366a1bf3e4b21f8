package nemo.recorder;

final class Json {
  /** Adds a comma, unless a list has just begun. */
  static StringBuilder separate(StringBuilder json) {
    boolean isFirst = json.length() == 0 || json.charAt(json.length() - 1) == '[';
    return isFirst ? json : json.append(',');
  }

  static StringBuilder quote(StringBuilder json, CharSequence text) {
    return escape(json.append('"'), text, '"').append('"');
  }

  static StringBuilder escape(StringBuilder json, CharSequence text, char quote) {
    for (int index = 0; index < text.length(); index++) {
      char unit = text.charAt(index);
      int codePoint = unit < Character.MIN_SURROGATE ? unit : Character.codePointAt(text, index);
      if (codePoint != unit)
        json.append(unit).append(text.charAt(++index));
      else if (unit == quote || unit == '\\')
        json.append('\\').append(unit);
      else if (unit == '\n' || unit == '\t')
        json.append(unit == '\n' ? "\\n" : "\\t");
      else if (Character.isISOControl(unit) || Character.isSurrogate(unit))
        json.append("\\u").append(Integer.toHexString(0x10000 | unit), 1, 5);
      else
        json.append(unit);
    }
    return json;
  }
}
