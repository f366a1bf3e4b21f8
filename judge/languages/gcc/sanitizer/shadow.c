// Keeps the shadow of the stack. GCC's own code marks the space between a frame's variables.
#include "runtime.h"

enum { PIECE_BYTES = 64 * KILOBYTE, ALLOCA_MARGIN = 32 };
enum { FRAME_CLASSES = 11, SMALLEST_FRAME = 64, CLASS_BYTES = MEGABYTE };

#define SHADOW_BYTES (1UL << 45)

bool __nemo_map_shadow(uintptr_t address) {
  if (address - SHADOW_START >= SHADOW_BYTES) return false;
  __nemo_map(address & -(uintptr_t)PIECE_BYTES, PIECE_BYTES);
  return true;
}

static void mark(uintptr_t start, size_t size, uint8_t state) {
  __real_memset(shadow_of(start), state, (size + 7) / 8);
}

void __asan_poison_stack_memory(uintptr_t start, size_t size) { mark(start, size, OUT_OF_SCOPE); }

void __asan_unpoison_stack_memory(uintptr_t start, size_t size) {
  mark(start, size, 0);
  if (size % 8) *shadow_of(start + size) = size % 8;
}

// Its size is kept in the margin before it, where variables.c looks for it.
void __asan_alloca_poison(uintptr_t start, size_t size) {
  uintptr_t end = start + size, margin_end = ((end + 31) & -32UL) + ALLOCA_MARGIN;
  mark(start - ALLOCA_MARGIN, ALLOCA_MARGIN, BEFORE_ALLOCA);
  mark(end & -8UL, margin_end - (end & -8UL), AFTER_ALLOCA);
  if (size % 8) *shadow_of(end) = size % 8;
  *(size_t *)(start - ALLOCA_MARGIN) = size;
}

void __asan_allocas_unpoison(uintptr_t top, uintptr_t bottom) {
  if (top && top <= bottom) __real_memset(shadow_of(top), 0, (bottom - top) / 8);
}

// An exception or a longjmp leaves frames without clearing their marks.
void __asan_handle_no_return(void) {
  uintptr_t here = (uintptr_t)__builtin_frame_address(0);
  bool is_main_stack = __nemo_stack_top - here < 1024UL * MEGABYTE;
  mark(here, is_main_stack ? __nemo_stack_top - here : MEGABYTE, 0);
}

// A function asks for a frame off the stack, which stays marked for long after it has returned.
int __asan_option_detect_stack_use_after_return = 1;

static _Alignas(64 * KILOBYTE) char frames[FRAME_CLASSES][CLASS_BYTES];
static bool is_lent[FRAME_CLASSES][CLASS_BYTES / SMALLEST_FRAME];

// The function clears the flag that the frame's last word points to. Given 0, it uses the stack.
static uintptr_t lend_frame(int class) {
  static size_t turns[FRAME_CLASSES];
  size_t size = SMALLEST_FRAME << class, index = turns[class]++ % (CLASS_BYTES / size);
  if (__atomic_test_and_set(&is_lent[class][index], __ATOMIC_RELAXED)) return 0;
  uintptr_t frame = (uintptr_t)&frames[class][index * size];
  mark(frame, size, 0);
  ((bool **)(frame + size))[-1] = &is_lent[class][index];
  return frame;
}

static void take_back_frame(int class, uintptr_t frame) {
  size_t size = SMALLEST_FRAME << class;
  mark(frame, size, RETURNED);
  is_lent[class][(frame - (uintptr_t)frames[class]) / size] = false;
}

uintptr_t __nemo_lent_frame_at(uintptr_t address) {
  uintptr_t offset = address - (uintptr_t)frames;
  if (offset >= sizeof frames) return 0;
  return address & -((uintptr_t)SMALLEST_FRAME << offset / CLASS_BYTES);
}

// clang-format off
#define FRAME_CLASS(class) \
  uintptr_t __asan_stack_malloc_##class(void) { return lend_frame(class); } \
  void __asan_stack_free_##class(uintptr_t frame) { take_back_frame(class, frame); }

FRAME_CLASS(0) FRAME_CLASS(1) FRAME_CLASS(2) FRAME_CLASS(3) FRAME_CLASS(4) FRAME_CLASS(5)
FRAME_CLASS(6) FRAME_CLASS(7) FRAME_CLASS(8) FRAME_CLASS(9) FRAME_CLASS(10)
