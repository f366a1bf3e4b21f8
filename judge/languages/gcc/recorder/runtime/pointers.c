// What a pointer points to. Only a variable or a block that has room for its type says how much.
#include "recorder.h"

static bool is_same(const struct type *one, const struct type *other) {
  return one->size == other->size && innermost_of(one) == innermost_of(other);
}

// The part of `whole` that is a `type` at `address`. In an array, it runs on to the end.
static bool find_part(struct value whole, const char *address, const struct type *type,
                      struct value *part) {
  if (address < whole.address || address >= whole.address + size_of(whole)) return false;
  long index = (address - whole.address) / whole.type->size;
  const char *item = whole.address + index * whole.type->size;
  if (item == address && is_same(whole.type, type)) {
    bool is_array = whole.count != SINGLE && (index == 0 || type->kind < RECORD);
    *part = (struct value){address, type, is_array ? whole.count - index : SINGLE};
    return true;
  }
  if (whole.count != SINGLE) return find_part(value_at(item, whole.type), address, type, part);
  if (whole.type->kind == STRING && type->kind == CHARACTER) {
    // A short string keeps its characters in itself.
    *part = (struct value){address, type, item + whole.type->size - address};
    return true;
  }
  if (whole.type->kind != RECORD && whole.type->kind != TUPLE) return false;
  for (long i = 0; i < whole.type->field_count; i++) {
    const struct field *field = &whole.type->fields[i];
    if (find_part(value_at(item + field->offset, field->type), address, type, part)) return true;
  }
  return false;
}

static bool find_in_frame(const struct frame *frame, const char *address, const struct type *type,
                          struct value *part) {
  for (long i = 0; i < frame->function->variable_count; i++) {
    const struct variable *variable = &frame->function->variables[i];
    struct value whole;
    if (!is_in_scope(variable, frame) || !read_variable(variable, frame, &whole)) continue;
    if (find_part(whole, address, type, part)) return true;
  }
  return false;
}

static struct value all_of(const struct block *block, const struct type *type) {
  long count = block->size / type->size;
  return (struct value){block->start, type, count == 1 && type->kind >= RECORD ? SINGLE : count};
}

// A block has no type of its own, and takes that of the pointers to its start.
static bool find_in_block(struct block *block, const char *address, const struct type *type,
                          struct value *part) {
  if (block->type && find_part(all_of(block, block->type), address, type, part)) return true;
  // `new[]` puts the number of items before them, if they have destructors.
  size_t count = (size_t)pointer_at(block->start);
  if (address == block->start + sizeof count && count < block->size &&
      count * type->size + sizeof count == block->size && !block->type) {
    *part = (struct value){address, type, count};
    return true;
  }
  if (address != block->start) return false;
  block->type = type;
  *part = all_of(block, type);
  return true;
}

static bool find_extent(const char *address, const struct type *type, struct value *part) {
  struct region region;
  if (!find_region(address, &region)) return false;
  if (region.block) {
    if (find_in_block(region.block, address, type, part)) return true;
  } else {
    // Arguments that were passed on the stack lie in the caller's part of it.
    for (long owner = region.depth; owner <= region.depth + region.is_stack; owner++) {
      if (owner <= depth && find_in_frame(&frames[owner], address, type, part)) return true;
    }
    // It is a variable that has ended, or it is past the end of an array.
    if (region.depth > 0 || (!region.is_stack && type->kind != CHARACTER)) return false;
  }
  // What a library or the harness has, or a string literal.
  const char *end = type->kind == CHARACTER ? memchr(address, 0, region.end - address) : NULL;
  *part = (struct value){address, type, end ? end - address + 1 : SINGLE};
  return is_readable(address, size_of(*part));
}

bool find_target(const char *address, const struct type *type, struct value *target) {
  if (type->kind == OPAQUE || type->size == 0 || !find_extent(address, type, target)) return false;
  if (type->stands_alone) target->count = SINGLE;
  // A plain value needs an object around it, or the pointer would look like the value.
  if (target->count == SINGLE && type->kind < RECORD) target->count = 1;
  return is_readable(address, size_of(*target));
}
