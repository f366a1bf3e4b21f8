// A value as a cell: its text, or the id of the object that it is.
#include "recorder.h"

#include <stdio.h>

// Enough to fill a string that is cut short, in characters of any size.
enum { EXAMINED_BYTES = 4 * LONGEST_STRING + 1 };

// A `char` array is a string unless that would hide something: that it has no terminator, that it
// begins at 1, or that it holds small numbers. Its length is returned, or -1.
static long length_as_string(const char *bytes, long examined) {
  long length = strnlen(bytes, examined);
  if (length == examined && examined < EXAMINED_BYTES) return -1;
  for (long i = 0; i < examined && (i < length || length == 0); i++) {
    bool is_blank = bytes[i] == 0 || is_unset(bytes + i, 1);
    bool is_control = (unsigned char)bytes[i] < '\t';
    if (length == 0 ? !is_blank : is_blank || is_control) return -1;
  }
  return length;
}

static bool put_characters(struct value value) {
  long examined = value.count < EXAMINED_BYTES ? value.count : EXAMINED_BYTES;
  if (examined > 0 && is_unset(value.address, examined)) return false;
  long length = length_as_string(value.address, examined);
  length < 0 ? put_id(value) : put_string(value.address, length);
  return true;
}

static bool put_library_string(struct value value) {
  const char *text = pointer_at(value.address + value.type->offset);
  size_t size = (size_t)pointer_at(value.address + value.type->item_offset);
  if (size > 0 && !is_readable(text, size)) return false;
  put_string(text, size);
  return true;
}

static void put_pointer(const char *address, const struct type *type) {
  struct value target;
  if (!address) return put_text(nemo_program.null_pointer);
  if (find_target(address, type, &target)) {
    if (!put_cell(target)) put_id(target);
    return;
  }
  const struct block *block = block_at(address);
  char text[24] = "<freed>";
  if (!block || !block->is_freed) snprintf(text, sizeof text, "%p", address);
  put_text(text);
}

static bool put_referred(const char *address, const struct type *type) {
  return is_readable(address, type->size) && put_cell(value_at(address, type));
}

// Puts nothing, and returns false, if it has no value yet. The value itself must be readable.
bool put_cell(struct value value) {
  const struct type *type = value.type;
  if (value.count != SINGLE && type->kind == CHARACTER) return put_characters(value);
  if (value.count != SINGLE || type->kind >= RECORD) {
    if (length_of(value) < 0) return false;
    put_id(value);
    return true;
  }
  if (type->kind == STRING) return put_library_string(value);
  if (type->kind == REFERENCE) return put_referred(pointer_at(value.address), type->item);
  if (type->kind == OPAQUE) {
    put_text(type->name);
    return true;
  }
  if (is_unset(value.address, type->size)) return false;
  type->kind == POINTER ? put_pointer(pointer_at(value.address), type->item) : put_scalar(value);
  return true;
}

void put_any_cell(struct value value) {
  if (!put_cell(value)) put_text("?");
}
