// Where a variable is, and how large.
#include "recorder.h"

// Beyond this, the length of an array was not set yet or is negative.
static const long LONGEST_ARRAY = 1L << 31;

// A type whose arrays of variable length have the lengths of one call.
struct sized_type {
  struct type type;
  const struct type *general;
  struct sized_type *next;
};

struct value value_at(const char *address, const struct type *type) {
  if (type->kind == ARRAY) return (struct value){address, type->item, type->length};
  return (struct value){address, type, SINGLE};
}

size_t size_of(struct value value) {
  return value.type->size * (value.count == SINGLE ? 1 : value.count);
}

const struct type *innermost_of(const struct type *type) {
  return type->kind == ARRAY ? innermost_of(type->item) : type;
}

static bool evaluate(const struct operation *operation, const struct frame *frame, long *result) {
  for (*result = 0; operation->code != END; operation++) {
    if (operation->code == ADD_FRAME_BASE) *result += (long)frame->base;
    if (operation->code != LOAD) {
      *result += operation->operand;
    } else if (is_readable((const char *)*result, sizeof *result)) {
      memcpy(result, (const char *)*result, sizeof *result);
    } else {
      return false;
    }
  }
  return true;
}

static const struct type *keep(const struct type *general, const struct type *item, long length) {
  enum { CHAINS = 1024 };
  static struct sized_type *chains[CHAINS];
  struct sized_type **chain = &chains[length % CHAINS];
  for (struct sized_type *kept = *chain; kept; kept = kept->next) {
    if (kept->general == general && kept->type.item == item && kept->type.length == length) {
      return &kept->type;
    }
  }
  struct sized_type *kept = allocate(sizeof *kept);
  *kept = (struct sized_type){*general, general, *chain};
  kept->type.item = item;
  kept->type.length = length;
  if (general->kind == ARRAY) kept->type.size = length * item->size;
  *chain = kept;
  return &kept->type;
}

// Null if a length makes no sense.
static const struct type *sized(const struct type *type, const struct frame *frame) {
  if (type->kind != ARRAY && type->kind != POINTER) return type;
  const struct type *item = sized(type->item, frame);
  if (!item) return NULL;
  if (!type->last_index) return item == type->item ? type : keep(type, item, type->length);
  long last;
  if (!evaluate(type->last_index, frame, &last) || last < -1 || last >= LONGEST_ARRAY) return NULL;
  return item->size < LONGEST_ARRAY ? keep(type, item, last + 1) : NULL;
}

bool is_in_scope(const struct variable *variable, const struct frame *frame) {
  if (!variable->scope_start) return true;
  // `pc` is just past a probe.
  bool is_in_block = frame->pc > variable->scope_start && frame->pc <= variable->scope_end;
  return is_in_block && variable->position <= (frame->statement ? frame->statement->position : 0);
}

// Whether its name means it.
bool is_visible(const struct variable *variable, const struct frame *frame) {
  if (!variable->name || !is_in_scope(variable, frame)) return false;
  if (!variable->scope_start) return true;
  const struct variable *end = frame->function->variables + frame->function->variable_count;
  // Equal names are one string in the tables.
  for (const struct variable *inner = variable + 1; inner < end; inner++) {
    if (inner->name == variable->name && is_in_scope(inner, frame)) return false;
  }
  return true;
}

bool read_variable(const struct variable *variable, const struct frame *frame,
                   struct value *value) {
  const struct type *type = sized(variable->type, frame);
  long address;
  if (!type || !evaluate(variable->address, frame, &address)) return false;
  *value = value_at((const char *)address, type);
  return is_readable(value->address, size_of(*value));
}
