// Numbers, characters and strings as the text of a cell.
#include "recorder.h"

#include <stdio.h>
#include <stdlib.h>

bool is_unset(const char *address, size_t size) {
  for (size_t i = 0; i < size; i++) {
    if ((unsigned char)address[i] != UNSET_BYTE) return false;
  }
  return true;
}

static __int128 integer_at(const char *address, size_t size, bool is_signed) {
  __int128 number = is_signed && address[size - 1] < 0 ? -1 : 0;
  memcpy(&number, address, size);
  return number;
}

// With the fewest digits that tell it from its neighbours.
static void put_floating(const char *address, size_t size) {
  union {
    float single;
    double twice;
    long double extended;
  } stored;
  memcpy(&stored, address, size);
  bool is_single = size == sizeof(float);
  double number = is_single                ? stored.single
                  : size == sizeof(double) ? stored.twice
                                           : stored.extended;
  char text[40];
  for (int digits = is_single ? 6 : 15; digits <= 17; digits++) {
    snprintf(text, sizeof text, "%.*g", digits, number);
    if ((is_single ? strtof(text, NULL) : strtod(text, NULL)) == number) break;
  }
  put(text);
  if (!strpbrk(text, ".en")) put(".0");
}

// A character is escaped as C would have it, and one of a string as JSON would.
static void put_character(unsigned char byte, char quote) {
  char text[8] = {byte};
  if (byte == quote || byte == '\\') snprintf(text, sizeof text, "\\%c", byte);
  if (byte < ' ' || byte == 0x7f || (byte > 0x7f && quote == '\'')) {
    snprintf(text, sizeof text, quote == '"' ? "\\u%04x" : "\\x%02x", byte);
  }
  if (byte == '\n') strcpy(text, "\\n");
  if (byte == '\t') strcpy(text, "\\t");
  if (byte == '\r') strcpy(text, "\\r");
  if (byte == 0 && quote == '\'') strcpy(text, "\\0");
  put_escaped(text, strlen(text));
}

static void put_enumerator(struct value value) {
  const struct type *type = value.type;
  for (long i = 0; i < type->field_count; i++) {
    if (memcmp(&type->fields[i].offset, value.address, type->size) == 0) {
      return put_escaped(type->fields[i].name, strlen(type->fields[i].name));
    }
  }
  put_number(integer_at(value.address, type->size, true));
}

void put_scalar(struct value value) {
  long kind = value.type->kind, size = value.type->size;
  put("\"");
  if (kind == FLOATING) {
    put_floating(value.address, size);
  } else if (kind == ENUMERATION) {
    put_enumerator(value);
  } else if (kind == CHARACTER) {
    put("'");
    put_character(*value.address, '\'');
    put("'");
  } else if (kind == BOOLEAN && (unsigned char)*value.address <= 1) {
    put(*value.address ? "true" : "false");
  } else {
    __int128 number = integer_at(value.address, size, kind == SIGNED);
    if (number < 0 && kind != SIGNED) {
      // The top bit of an unsigned __int128.
      put_number((unsigned __int128)number / 10);
      number = (unsigned __int128)number % 10;
    }
    put_number(number);
  }
  put("\"");
}

void put_string(const char *text, size_t size) {
  enum { LONGEST_BYTES = 4 * LONGEST_STRING };
  put("\"\\\"");
  size_t i = 0;
  for (int characters = 0; i < size && i < LONGEST_BYTES; i++) {
    bool continues_character = (text[i] & 0xc0) == 0x80;
    if (!continues_character && ++characters > LONGEST_STRING) break;
    put_character(text[i], '"');
  }
  put(i < size ? "…\"" : "\\\"\"");
}
