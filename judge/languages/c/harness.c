// Unpacks a C function's arguments and reports its answer: see ../harness-protocol.ts.
#include "harness.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { REPORT = 3, ARGUMENTS = 4 };

static size_t size_of(char scalar) {
  switch (scalar) {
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

// Each piece is an allocation of its own, so that code may change, swap or free it.
static void *read_bytes(size_t size) {
  static FILE *packed;
  if (!packed) packed = fdopen(ARGUMENTS, "r");
  void *bytes = calloc(size + 1, 1);
  if (fread(bytes, 1, size, packed) != size) abort();
  return bytes;
}

static int read_length(void) {
  int *stored = read_bytes(sizeof *stored);
  int length = *stored;
  free(stored);
  return length;
}

static void *read_items(char scalar, int count) {
  if (scalar != 's') return read_bytes(size_of(scalar) * count);
  char **strings = calloc(count + 1, sizeof *strings);
  for (int i = 0; i < count; i++) strings[i] = read_bytes(read_length());
  return strings;
}

struct nemo_value nemo_unpack(const char *type) {
  size_t depth = strlen(type) - 1;
  struct nemo_value value = {.length = depth == 0 ? 1 : read_length()};
  if (depth < 2) {
    value.items = read_items(*type, value.length);
    return value;
  }
  void **rows = value.items = calloc(value.length + 1, sizeof *rows);
  value.row_lengths = calloc(value.length + 1, sizeof *value.row_lengths);
  for (int row = 0; row < value.length; row++) {
    value.row_lengths[row] = read_length();
    rows[row] = read_items(*type, value.row_lengths[row]);
  }
  return value;
}

static void print_string(FILE *file, const char *text) {
  if (!text) {
    fputs("null", file);
    return;
  }
  putc('"', file);
  for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
    if (*byte < ' ' || *byte == '"' || *byte == '\\') {
      fprintf(file, "\\u%04x", *byte);
    } else {
      putc_unlocked(*byte, file);
    }
  }
  putc('"', file);
}

static void print_float(FILE *file, double number) {
  if (isfinite(number)) {
    fprintf(file, "%.17g", number);
  } else {
    fputs(isnan(number) ? "NaN" : "Infinity", file);
  }
}

// clang-format off
static void print_scalar(FILE *file, char scalar, const void *item) {
  switch (scalar) {
    case 'h': fprintf(file, "%d", *(const short *)item); break;
    case 'i': fprintf(file, "%d", *(const int *)item); break;
    case 'u': fprintf(file, "%u", *(const unsigned *)item); break;
    case 'l': fprintf(file, "%lld", *(const long long *)item); break;
    case 'f': print_float(file, *(const float *)item); break;
    case 'd': print_float(file, *(const double *)item); break;
    case 'b': fputs(*(const char *)item ? "true" : "false", file); break;
    case 'c': print_string(file, (char[]){*(const char *)item, '\0'}); break;
    case 's': print_string(file, *(char *const *)item); break;
    case 'v': fputs("<void>", file); break;
    default: fputs("<object>", file);
  }
}
// clang-format on

// `row_lengths` is null for an array of scalars.
static void print_array(FILE *file, char scalar, const char *items, int length,
                        const int *row_lengths) {
  if (!items && length > 0) {
    fputs("null", file);
    return;
  }
  putc('[', file);
  for (int i = 0; i < length; i++) {
    if (i > 0) putc(',', file);
    if (row_lengths) {
      print_array(file, scalar, ((char *const *)items)[i], row_lengths[i], NULL);
    } else {
      print_scalar(file, scalar, items + i * size_of(scalar));
    }
  }
  putc(']', file);
}

// Here `answer.items` is the address of the variable that holds the answer.
int nemo_report(const char *heading, const char *type, struct nemo_value answer) {
  FILE *report = fdopen(REPORT, "w");
  if (!report) return 0;
  fprintf(report, "%s\n", heading);
  size_t depth = strlen(type) - 1;
  if (depth == 0) {
    print_scalar(report, *type, answer.items);
  } else if (depth == 2 && answer.length > 0 && !answer.row_lengths) {
    fputs("<array with no column sizes>", report);
  } else {
    print_array(report, *type, *(char **)answer.items, answer.length,
                depth == 2 ? answer.row_lengths : NULL);
  }
  putc('\n', report);
  return fclose(report);
}
