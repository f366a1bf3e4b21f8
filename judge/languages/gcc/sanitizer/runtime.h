// What the checks that GCC compiles into a sanitized program call, in place of libasan and
// libubsan. libasan reserves terabytes and reads /proc, and the sandbox allows neither. Only
// reserved names are exported, apart from the allocator's, so that none of the learner's can
// collide.
#pragma once
#define _GNU_SOURCE
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// -ftrivial-auto-var-init=pattern fills new locals with this byte, and malloc does likewise.
enum { UNSET_BYTE = 0xfe };
#define UNSET_WORD 0xfefefefefefefefeUL

enum { KILOBYTE = 1 << 10, MEGABYTE = 1 << 20, NULL_PAGE_BYTES = 4096 };

#define CALLER ((uintptr_t)__builtin_return_address(0))

// The variable or allocation that an address lies in, or right beside.
struct object {
  enum { UNKNOWN, LIVE, FREED, GONE } state;
  uintptr_t start;
  size_t size;
  // Not terminated. An allocation has none, and nor has an array of variable length.
  const char *name;
  int name_length;
  bool is_allocation;
  uintptr_t freed_at;
};

// report.c. `fields` are those of a JSON object, which faults.ts reads.
__attribute__((format(printf, 1, 2))) void __nemo_report(const char *fields, ...);
_Noreturn void __nemo_stop(void);
// For what may prove harmless, and so is reported once for each place while the program runs on.
bool __nemo_is_first_at(uintptr_t place);
// Private memory that costs nothing until it is touched, at `place` unless that is 0.
void *__nemo_map(uintptr_t place, size_t size);
extern uintptr_t __nemo_stack_top;

#define FAIL(...) (__nemo_report(__VA_ARGS__), __nemo_stop())

// heap.c and variables.c. Room is how many of `size` bytes from `address` may be used.
bool __nemo_is_in_heap(uintptr_t address);
size_t __nemo_heap_room(uintptr_t address, size_t size);
struct object __nemo_allocation_at(uintptr_t address);
size_t __nemo_variable_room(uintptr_t address, size_t size);
struct object __nemo_variable_at(uintptr_t address);

// shadow.c. One byte describes eight: 0 if all may be used, 1 to 7 if the first few, else why none.
enum {
  BEFORE_ALLOCA = 0xca,
  AFTER_ALLOCA = 0xcb,
  BEFORE_FRAME = 0xf1,
  RETURNED = 0xf5,
  OUT_OF_SCOPE = 0xf8,
  AFTER_GLOBAL = 0xf9,
};

// As -fasan-shadow-offset in flags.ts.
#define SHADOW_START (1UL << 36)

static inline uint8_t *shadow_of(uintptr_t address) {
  return (uint8_t *)(SHADOW_START + (address >> 3));
}

// Returns whether the address belongs to the shadow, which is mapped piece by piece as it is
// touched.
bool __nemo_map_shadow(uintptr_t address);
// The start of the lent frame that an address is in, or 0.
uintptr_t __nemo_lent_frame_at(uintptr_t address);

// access.c
void __nemo_check_range(const void *start, size_t size, bool writes, bool is_one_value);
// Returns its length.
size_t __nemo_check_string(const char *text);

// The linker sends the usual names to library.c, from here too.
void *__real_memset(void *, int, size_t);
void *__real_memcpy(void *, const void *, size_t);
size_t __real_strlen(const char *);
