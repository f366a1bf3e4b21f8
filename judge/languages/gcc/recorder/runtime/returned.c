// The value that a function is about to return, from where the System V ABI has put it.
#include "recorder.h"

enum { WORD = 8, LARGEST_IN_REGISTERS = 2 * WORD };

// A block of its own gives a small struct an id of its own.
static const char *copy_registers(const struct probe *probe, const struct function *function) {
  char *copy = allocate(2 * LARGEST_IN_REGISTERS);
  add_block(copy, LARGEST_IN_REGISTERS);
  if (function->returned_in == X87) {
    __asm__ volatile("fld %%st(0); fstpt %0" : "=m"(*(long double *)copy));
    return copy;
  }
  const long integers[] = {probe->rax, probe->rdx};
  for (int word = 0, integer = 0, floating = 0; word < 2; word++) {
    bool is_floating = function->floating_words >> word & 1;
    const void *from = is_floating ? (const void *)probe->xmm[floating++] : &integers[integer++];
    memcpy(copy + word * WORD, from, WORD);
  }
  return copy;
}

static bool find_variable(const char *name, const struct frame *frame, struct value *value) {
  for (long i = 0; i < frame->function->variable_count; i++) {
    const struct variable *variable = &frame->function->variables[i];
    if (!is_visible(variable, frame) || strcmp(variable->name, name) != 0) continue;
    if (!read_variable(variable, frame, value)) continue;
    if (value->count == SINGLE && value->type->kind == REFERENCE) {
      *value = value_at(pointer_at(value->address), value->type->item);
    } else if (variable->ends_early) {
      value->address = NULL;
    }
    return true;
  }
  return false;
}

static bool find_member(const char *name, struct value *value) {
  struct value self;
  if (!find_variable("this", &frames[depth], &self) || self.type->kind != RECORD) return false;
  for (long i = 0; i < self.type->field_count; i++) {
    const struct field *field = &self.type->fields[i];
    if (strcmp(field->name, name) != 0) continue;
    *value = value_at(self.address + field->offset, field->type);
    return true;
  }
  return false;
}

// `return x;` copies a container that outlives the call, but its items were written in `x`.
static struct value original_of(struct value copy, const char *name) {
  struct value named;
  if (!name || copy.count != SINGLE || copy.type->kind < VECTOR) return copy;
  bool is_found = find_variable(name, &frames[depth], &named) || find_member(name, &named) ||
                  find_variable(name, &frames[0], &named);
  bool is_alike = is_found && named.type == copy.type && named.count == SINGLE &&
                  is_readable(named.address, size_of(named)) && length_of(named) == length_of(copy);
  return is_alike ? named : copy;
}

void put_returned(const struct probe *probe) {
  const struct function *function = frames[depth].function;
  const struct statement *last = frames[depth].statement;
  const struct type *type = function->return_type;
  if (!type) return put("null");
  const char *address =
      function->returned_in == MEMORY ? (const char *)probe->rax : copy_registers(probe, function);
  bool has_value = !function->needs_return || (last && last->has_return);
  if (!has_value || !is_readable(address, type->size)) return put_text("?");
  put_any_cell(original_of(value_at(address, type), last ? last->returned_name : NULL));
}
