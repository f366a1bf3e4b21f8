// Unpacks the arguments of a C function or class, and reports its answer: see
// ../harness-protocol.ts. Nodes can be as deep as they are many, so nothing recurses over them.
#include "harness.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { REPORT = 3, ARGUMENTS = 4 };

extern struct nemo_node_type nemo_list_type __attribute__((weak));
extern struct nemo_node_type nemo_tree_type __attribute__((weak));

// A build that watches memory is told how much of an array is the argument, without the spare item.
void nemo_on_array(void *items, size_t count, size_t item_bytes) __attribute__((weak));

static FILE *report;

static size_t size_of(char base) {
  switch (base) {
    case 'b':
    case 'c':
      return 1;
    case 'h':
      return 2;
    case 'i':
    case 'u':
    case 'f':
      return 4;
    default:
      return 8;
  }
}

static bool is_pointer(char base) { return base == 's' || base == 'L' || base == 'T'; }

static void read_into(void *target, size_t size) {
  static FILE *packed;
  if (!packed) packed = fdopen(ARGUMENTS, "r");
  if (fread(target, 1, size, packed) != size) abort();
}

// Each piece is an allocation of its own, so that code may change, swap or free it.
static void *read_bytes(size_t size) {
  void *bytes = calloc(size + 1, 1);
  read_into(bytes, size);
  return bytes;
}

static int read_length(void) {
  int length;
  read_into(&length, sizeof length);
  return length;
}

static void *read_list(int count) {
  int *values = read_bytes(count * sizeof *values);
  void *head = NULL;
  while (count-- > 0) head = nemo_list_type.make((struct nemo_node){values[count], {head}});
  free(values);
  return head;
}

// In level order, the children of node k are entries 2k + 1 and 2k + 2.
static void *read_tree(int count) {
  int *values = read_bytes(count * sizeof *values);
  bool *is_present = read_bytes(count);
  void **nodes = calloc(2 * (size_t)count + 1, sizeof *nodes);
  size_t node = 0;
  for (int i = 0; i < count; i++) node += is_present[i];
  for (int i = count - 1; i >= 0; i--) {
    if (!is_present[i]) continue;
    void **children = nodes + 2 * --node + 1;
    nodes[i] = nemo_tree_type.make((struct nemo_node){values[i], {children[0], children[1]}});
  }
  void *root = nodes[0];
  free(values);
  free(is_present);
  free(nodes);
  return root;
}

static void *read_pointer(char base) {
  int length = read_length();
  if (base == 's') return read_bytes(length);
  return base == 'L' ? read_list(length) : read_tree(length);
}

static void *as_array(void *items, size_t count, size_t item_bytes) {
  if (nemo_on_array) nemo_on_array(items, count, item_bytes);
  return items;
}

static void *new_array(size_t count, size_t item_bytes) {
  return as_array(calloc(count + 1, item_bytes), count, item_bytes);
}

static struct nemo_value read_array(char base, size_t depth) {
  struct nemo_value array = {.length = read_length()};
  if (depth == 1 && !is_pointer(base)) {
    array.as_pointer =
        as_array(read_bytes(size_of(base) * array.length), array.length, size_of(base));
    return array;
  }
  void **items = array.as_pointer = new_array(array.length, sizeof *items);
  if (depth > 1) array.row_lengths = new_array(array.length, sizeof *array.row_lengths);
  if (depth > 2) array.cell_lengths = new_array(array.length, sizeof *array.cell_lengths);
  for (int i = 0; i < array.length; i++) {
    if (depth == 1) {
      items[i] = read_pointer(base);
      continue;
    }
    struct nemo_value row = read_array(base, depth - 1);
    items[i] = row.as_pointer;
    array.row_lengths[i] = row.length;
    if (depth > 2) array.cell_lengths[i] = row.row_lengths;
  }
  return array;
}

struct nemo_value nemo_unpack(const char *type) {
  size_t depth = strlen(type) - 1;
  if (depth > 0) return read_array(*type, depth);
  struct nemo_value value = {0};
  if (is_pointer(*type)) {
    value.as_pointer = read_pointer(*type);
  } else {
    read_into(&value, size_of(*type));
  }
  return value;
}

void nemo_write(const char *text) {
  if (!report) report = fdopen(REPORT, "w");
  // The code has closed the descriptor, and so gives no answer.
  if (!report) exit(0);
  fputs(text, report);
}

static void print_text(const char *text, size_t length) {
  putc('"', report);
  for (size_t i = 0; i < length; i++) {
    unsigned char byte = text[i];
    if (byte < ' ' || byte == '"' || byte == '\\') {
      fprintf(report, "\\u%04x", byte);
    } else {
      putc_unlocked(byte, report);
    }
  }
  putc('"', report);
}

static void print_string(const char *text) {
  if (text) {
    print_text(text, strlen(text));
  } else {
    nemo_write("null");
  }
}

static void print_float(double number) {
  if (isfinite(number)) {
    fprintf(report, "%.17g", number);
  } else {
    nemo_write(isnan(number) ? "NaN" : "Infinity");
  }
}

static void *next_of(void *node) { return node ? nemo_list_type.view(node).links[0] : NULL; }

static void print_list(void *head) {
  for (void *slow = head, *fast = next_of(head); fast; fast = next_of(next_of(fast))) {
    if (fast == slow) {
      nemo_write("<cyclic list>");
      return;
    }
    slow = next_of(slow);
  }
  putc('[', report);
  for (void *node = head; node; node = next_of(node)) {
    fprintf(report, node == head ? "%lld" : ",%lld", nemo_list_type.view(node).value);
  }
  putc(']', report);
}

// Nulls do not count.
static bool has_repeats(void *const *nodes, size_t count) {
  size_t slots = 2 * count;
  void **table = calloc(slots, sizeof *table);
  bool found = false;
  for (size_t i = 0; i < count && !found; i++) {
    if (!nodes[i]) continue;
    size_t slot = ((uintptr_t)nodes[i] * 0x9e3779b97f4a7c15 >> 32) % slots;
    while (table[slot] && table[slot] != nodes[i]) slot = (slot + 1) % slots;
    found = table[slot];
    table[slot] = nodes[i];
  }
  free(table);
  return found;
}

static void print_tree(void *root) {
  size_t count = 1, capacity = 64;
  void **queue = malloc(capacity * sizeof *queue);
  queue[0] = root;
  for (size_t i = 0; i < count; i++) {
    if (!queue[i]) continue;
    if (count + 2 > capacity) {
      // A cycle would fill the queue for ever.
      if (has_repeats(queue, count)) break;
      queue = realloc(queue, (capacity *= 2) * sizeof *queue);
    }
    struct nemo_node node = nemo_tree_type.view(queue[i]);
    queue[count++] = node.links[0];
    queue[count++] = node.links[1];
  }
  if (has_repeats(queue, count)) {
    nemo_write("<shared node>");
  } else {
    while (count > 0 && !queue[count - 1]) count--;
    putc('[', report);
    for (size_t i = 0; i < count; i++) {
      if (i > 0) putc(',', report);
      if (!queue[i]) nemo_write("null");
      if (queue[i]) fprintf(report, "%lld", nemo_tree_type.view(queue[i]).value);
    }
    putc(']', report);
  }
  free(queue);
}

// clang-format off
static void print_cell(char base, const void *cell) {
  switch (base) {
    case 'h': fprintf(report, "%d", *(const short *)cell); break;
    case 'i': fprintf(report, "%d", *(const int *)cell); break;
    case 'u': fprintf(report, "%u", *(const unsigned *)cell); break;
    case 'l': fprintf(report, "%lld", *(const long long *)cell); break;
    case 'f': print_float(*(const float *)cell); break;
    case 'd': print_float(*(const double *)cell); break;
    case 'b': nemo_write(*(const char *)cell ? "true" : "false"); break;
    case 'c': print_text(cell, 1); break;
    case 's': print_string(*(char *const *)cell); break;
    case 'L': print_list(*(void *const *)cell); break;
    case 'T': print_tree(*(void *const *)cell); break;
    case 'v': nemo_write("<void>"); break;
    default: nemo_write("<object>");
  }
}
// clang-format on

static void print_array(char base, size_t depth, struct nemo_value array) {
  bool lacks_sizes = (depth > 1 && !array.row_lengths) || (depth > 2 && !array.cell_lengths);
  if (array.length > 0 && (lacks_sizes || !array.as_pointer)) {
    nemo_write(lacks_sizes ? "<array with no column sizes>" : "null");
    return;
  }
  putc('[', report);
  for (int i = 0; i < array.length; i++) {
    if (i > 0) putc(',', report);
    if (depth == 1) {
      print_cell(base, (char *)array.as_pointer + i * size_of(base));
      continue;
    }
    struct nemo_value row = {
        .as_pointer = ((void **)array.as_pointer)[i],
        .length = array.row_lengths[i],
        .row_lengths = depth > 2 ? array.cell_lengths[i] : NULL,
    };
    print_array(base, depth - 1, row);
  }
  putc(']', report);
}

void nemo_write_answer(const char *expected_type, const char *type, const void *variable,
                       struct nemo_value sizes) {
  char base = *type;
  size_t depth = strlen(type) - 1;
  // A `char *` is a string, unless the problem asks for an array of characters.
  if (base == 's' && expected_type[0] == 'c' && strlen(expected_type) - 1 > depth) {
    base = 'c';
    depth++;
  }
  if (depth == 0) {
    print_cell(base, variable);
  } else {
    sizes.as_pointer = *(void *const *)variable;
    print_array(base, depth, sizes);
  }
}

void nemo_end_report(void) {
  nemo_write("\n");
  fclose(report);
}
