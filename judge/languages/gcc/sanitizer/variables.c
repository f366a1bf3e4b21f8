// Finds the global or local variable at an address, from what GCC says of each.
#include "runtime.h"

#include <stdlib.h>

enum { MAX_FILES = 16, ALLOCA_MARGIN = 32, LARGEST_FRAME = 64 * MEGABYTE };
enum { LIVE_FRAME = 0x41b58ab3, RETURNED_FRAME = 0x45e0360e };
// Variables lie close together, so an address any further from one may have been meant for another.
enum { NEAR_BYTES = 8 };

struct global {
  uintptr_t start;
  size_t size, size_with_margin;
  const char *name;
  uintptr_t unused[4];
};

struct frame {
  uintptr_t state;
  // The number of variables, and for each: offset, size, the length of what follows, `name:line`.
  const char *description;
};

static struct {
  const struct global *globals;
  size_t count;
} files[MAX_FILES];
static int file_count;

void __asan_register_globals(const struct global *globals, size_t count) {
  if (file_count == MAX_FILES) return;
  files[file_count].globals = globals;
  files[file_count++].count = count;
  for (const struct global *global = globals; global < globals + count; global++) {
    uintptr_t end = global->start + global->size;
    uint8_t *margin_end = shadow_of(global->start + global->size_with_margin);
    __real_memset(shadow_of(end), AFTER_GLOBAL, margin_end - shadow_of(end));
    if (end % 8) *shadow_of(end) = end % 8;
  }
}

void __asan_unregister_globals(void) {}

// These bracket the constructors of a C++ file's globals, whose order is not checked.
void __asan_before_dynamic_init(void) {}
void __asan_after_dynamic_init(void) {}

size_t __nemo_variable_room(uintptr_t address, size_t size) {
  for (uintptr_t word = address & -8UL; word < address || word - address < size; word += 8) {
    uint8_t state = *shadow_of(word);
    if (state == 0) continue;
    uintptr_t end = word + (state < 8 ? state : 0);
    size_t room = end > address ? end - address : 0;
    return room < size ? room : size;
  }
  return size;
}

static bool is_near(uintptr_t address, uintptr_t start, size_t size) {
  return address - (start - NEAR_BYTES) < size + 2 * NEAR_BYTES;
}

static struct object global_at(uintptr_t address) {
  for (int file = 0; file < file_count; file++) {
    for (size_t i = 0; i < files[file].count; i++) {
      const struct global *global = &files[file].globals[i];
      if (!is_near(address, global->start, global->size)) continue;
      return (struct object){.state = LIVE,
                             .start = global->start,
                             .size = global->size,
                             .name = global->name,
                             .name_length = __real_strlen(global->name)};
    }
  }
  return (struct object){UNKNOWN};
}

// Variables of four bytes can be twelve apart, so an address can be near two. Then it is neither's.
static struct object local_at(uintptr_t address, const struct frame *frame) {
  struct object found = {UNKNOWN};
  if (frame->state != LIVE_FRAME && frame->state != RETURNED_FRAME) return found;
  char *rest;
  for (size_t left = strtoul(frame->description, &rest, 10); left > 0; left--) {
    struct object local = {.start = (uintptr_t)frame + strtoul(rest, &rest, 10)};
    local.size = strtoul(rest, &rest, 10);
    local.name_length = strtoul(rest, &rest, 10);
    local.name = rest + 1;
    rest += 1 + local.name_length;
    if (!is_near(address, local.start, local.size)) continue;
    if (found.state != UNKNOWN) return (struct object){UNKNOWN};
    uint8_t state = *shadow_of(local.start);
    local.state = state == RETURNED || state == OUT_OF_SCOPE ? GONE : LIVE;
    found = local;
  }
  return found;
}

struct object __nemo_variable_at(uintptr_t address) {
  uintptr_t lent = __nemo_lent_frame_at(address);
  if (lent) return local_at(address, (const struct frame *)lent);
  struct object global = global_at(address);
  if (global.state != UNKNOWN || address < SHADOW_START) return global;

  uintptr_t start = address & -8UL;
  while (*shadow_of(start) != BEFORE_FRAME && *shadow_of(start) != BEFORE_ALLOCA) {
    if (address - (start -= 8) > LARGEST_FRAME) return (struct object){UNKNOWN};
  }
  uint8_t kind = *shadow_of(start);
  while (*shadow_of(start - 8) == kind) start -= 8;
  if (kind == BEFORE_FRAME) return local_at(address, (const struct frame *)start);
  struct object array = {.state = LIVE, .start = start + ALLOCA_MARGIN, .size = *(size_t *)start};
  return is_near(address, array.start, array.size) ? array : (struct object){UNKNOWN};
}
