// Checks what the C library is asked to read and write, since its own code has no checks. The
// linker sends calls here: see WRAPPED in flags.ts.
#include "runtime.h"

#include <printf.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MAX_ARGUMENTS = 32 };

void *__real_memmove(void *, const void *, size_t);
char *__real_strncpy(char *, const char *, size_t);
char *__real_fgets(char *, int, FILE *);
int __real_strcmp(const char *, const char *);
int __real_puts(const char *);

static void check_write(const void *start, size_t size) {
  __nemo_check_range(start, size, true, false);
}

void *__wrap_memset(void *target, int byte, size_t size) {
  check_write(target, size);
  return __real_memset(target, byte, size);
}

void *__wrap_memmove(void *target, const void *source, size_t size) {
  __nemo_check_range(source, size, false, false);
  check_write(target, size);
  return __real_memmove(target, source, size);
}

void *__wrap_memcpy(void *target, const void *source, size_t size) {
  return __wrap_memmove(target, source, size);
}

size_t __wrap_strlen(const char *text) { return __nemo_check_string(text); }

char *__wrap_strcpy(char *target, const char *source) {
  return __wrap_memmove(target, source, __nemo_check_string(source) + 1);
}

char *__wrap_strncpy(char *target, const char *source, size_t size) {
  check_write(target, size);
  return __real_strncpy(target, source, size);
}

char *__wrap_strcat(char *target, const char *source) {
  size_t length = __nemo_check_string(target), added = __nemo_check_string(source) + 1;
  check_write(target, length + added);
  __real_memcpy(target + length, source, added);
  return target;
}

int __wrap_strcmp(const char *one, const char *other) {
  __nemo_check_string(one);
  __nemo_check_string(other);
  return __real_strcmp(one, other);
}

int __wrap_puts(const char *text) {
  __nemo_check_string(text);
  return __real_puts(text);
}

// How much a read stores is known only afterwards.
char *__wrap_fgets(char *target, int size, FILE *file) {
  char *line = __real_fgets(target, size, file);
  if (line) check_write(line, __real_strlen(line) + 1);
  return line;
}

// With a precision, as in "%.3s", a string needs no end.
static bool prints_whole_strings(const char *format) {
  for (const char *dot = format; (dot = strchr(dot, '.')); dot++) {
    if (dot[1 + strspn(dot + 1, "*0123456789")] == 's') return false;
  }
  return strchr(format, 's');
}

static void check_printed(const char *format, va_list given) {
  int types[MAX_ARGUMENTS];
  size_t count =
      prints_whole_strings(format) ? parse_printf_format(format, MAX_ARGUMENTS, types) : 0;
  va_list values;
  va_copy(values, given);
  for (size_t i = 0; i < count && i < MAX_ARGUMENTS; i++) {
    if (types[i] == (PA_DOUBLE | PA_FLAG_LONG_DOUBLE)) {
      (void)va_arg(values, long double);
    } else if (types[i] == PA_DOUBLE) {
      (void)va_arg(values, double);
    } else {
      const char *text = va_arg(values, const char *);
      if (types[i] == PA_STRING && text) __nemo_check_string(text);
    }
  }
  va_end(values);
}

int __wrap_printf(const char *format, ...) {
  va_list values;
  va_start(values, format);
  check_printed(format, values);
  int length = vfprintf(stdout, format, values);
  va_end(values);
  return length;
}

int __wrap_sprintf(char *target, const char *format, ...) {
  va_list values;
  va_start(values, format);
  check_printed(format, values);
  int length = vsprintf(target, format, values);
  va_end(values);
  if (length >= 0) check_write(target, length + 1);
  return length;
}

static size_t size_scanned(char letter, const char *modifiers) {
  bool is_long = modifiers[0] == 'l';
  if (letter == 'c') return 1;
  if (strchr("aefgAEFG", letter)) return modifiers[0] == 'L' ? sizeof(long double) : 4u << is_long;
  if (modifiers[0] == 'h') return modifiers[1] == 'h' ? 1 : 2;
  return strchr("lLjztqp", modifiers[0]) ? 8 : 4;
}

static void check_scanned(const char *format, int stored, va_list targets) {
  for (const char *rest = format; stored > 0 && (rest = strchr(rest, '%')); rest++) {
    bool is_skipped = rest[1] == '*' || rest[1] == '%';
    const char *modifiers = rest + 1 + strspn(rest + 1, "*0123456789");
    rest = modifiers + strspn(modifiers, "hlLjztq");
    char letter = *rest;
    // A `]` that comes first is one of the set.
    if (letter == '[') rest = strchr(rest + (rest[1] == '^' ? 3 : 2), ']');
    if (!rest || !letter || strchr("mn$", letter)) return;
    if (is_skipped) continue;
    const char *target = va_arg(targets, const char *);
    if (letter == 's' || letter == '[') {
      check_write(target, __real_strlen(target) + 1);
    } else {
      __nemo_check_range(target, size_scanned(letter, modifiers), true, true);
    }
    stored--;
  }
}

int __wrap___isoc99_scanf(const char *format, ...) {
  va_list targets, again;
  va_start(targets, format);
  va_copy(again, targets);
  int stored = vfscanf(stdin, format, targets);
  check_scanned(format, stored, again);
  va_end(again);
  va_end(targets);
  return stored;
}

// Its name since glibc 2.38.
int __wrap___isoc23_scanf(const char *, ...) __attribute__((alias("__wrap___isoc99_scanf")));
