// What ../tables.ts appends to a program's assembly. Every member is one 64-bit word.
#pragma once

// In the order of KINDS in ../description.ts.
enum kind {
  OPAQUE,
  SIGNED,
  UNSIGNED,
  BOOLEAN,
  CHARACTER,
  FLOATING,
  ENUMERATION,
  POINTER,
  REFERENCE,
  STRING,
  ARRAY,
  RECORD,
  TUPLE,
  VECTOR,
  BIT_VECTOR,
  BITSET,
  DEQUE,
  LIST,
  TREE_SET,
  TREE_MAP,
  HASH_SET,
  HASH_MAP,
};

// As in ../expressions.ts.
enum operation_code { END, ADD_FRAME_BASE, ADD, LOAD };

// An expression is a row of these. They work in turn on one number, which is 0 at first.
struct operation {
  long code, operand;
};

// An enumerator is a field too, whose offset is its value.
struct field {
  const char *name;
  const struct type *type;
  long offset;
};

struct type {
  long kind;
  const char *name;
  long size;
  // What it holds or points to. For a map that is a pair.
  const struct type *item;
  // Of an array or a bitset. An array of variable length has an expression instead.
  long length;
  const struct operation *last_index;
  // Where a container's own data begins, and where an item lies in one of its nodes. For a string,
  // where its pointer and its length are.
  long offset, item_offset;
  // Whether a pointer to such a record means that one alone, and not an array that it begins.
  long stands_alone;
  long field_count;
  const struct field *fields;
};

struct variable {
  // Null for one that is listed only so that pointers into it have an extent.
  const char *name;
  const struct type *type;
  const struct operation *address;
  // It is in scope in this code, and in the statements that begin after its declaration.
  const char *scope_start, *scope_end;
  long position;
  // Whether it has been destroyed by the time that its function returns.
  long ends_early;
};

// As in ../returning.ts.
enum returned_in { MEMORY, REGISTERS, X87 };

struct function {
  const char *name;
  long closing_line;
  // Null for `void`.
  const struct type *return_type;
  long returned_in;
  // Bit i is set if word i of the value is in a floating-point register.
  long floating_words;
  // Whether it gives no value when it runs to its end, though it has a return type.
  long needs_return;
  long variable_count;
  // Outer scopes come first.
  const struct variable *variables;
};

struct statement {
  long line, position;
  // Both are 0 unless the line has a loop's test.
  long loop_first, loop_last;
  long has_return;
  // The `x` of `return x;`, or null.
  const char *returned_name;
};

extern const struct program {
  long line_count;
  const char *null_pointer;
  const struct function *globals;
} nemo_program;
