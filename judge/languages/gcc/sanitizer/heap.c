// An allocator that never uses an address twice, and so knows what every address was allocated as.
#include "runtime.h"

#include <sys/mman.h>

enum { ARENA_BYTES = 1024 * MEGABYTE, MAX_BLOCKS = 4 * MEGABYTE, LARGEST_PAGE = 64 * KILOBYTE };
// The first blocks lie so far apart that an index well outside one still tells which was meant.
enum { SPACED_BLOCKS = 256, WIDE_GAP = MEGABYTE, NEAR_BYTES = 4 * KILOBYTE, NARROW_GAP = 48 };
// From here on glibc hands out fresh pages, so an ordinary run reads zeros however it is built.
enum { ZEROED_BYTES = 128 * KILOBYTE };

struct block {
  uintptr_t start, freed_at;
  size_t size;
};

// In the order of their addresses.
static struct block *blocks;
static size_t block_count;
static uintptr_t arena, arena_used;
static bool is_locked;

static uintptr_t round_up(uintptr_t number, size_t unit) { return (number + unit - 1) & -unit; }

// Running out ends the run without a word: a null pointer from here would be blamed on the learner.
static void *allocate(size_t size, size_t alignment) {
  while (__atomic_test_and_set(&is_locked, __ATOMIC_ACQUIRE)) continue;
  if (!arena) {
    blocks = __nemo_map(0, MAX_BLOCKS * sizeof *blocks);
    arena = (uintptr_t)__nemo_map(0, ARENA_BYTES);
  }
  size_t gap = block_count <= SPACED_BLOCKS ? WIDE_GAP : NARROW_GAP;
  uintptr_t start = round_up(arena + arena_used + gap, alignment < 16 ? 16 : alignment);
  arena_used = start - arena + size;
  if (size > ARENA_BYTES || arena_used > ARENA_BYTES - WIDE_GAP) __nemo_stop();
  if (block_count == MAX_BLOCKS) __nemo_stop();
  blocks[block_count] = (struct block){.start = start, .size = size};
  __atomic_store_n(&block_count, block_count + 1, __ATOMIC_RELEASE);
  __atomic_clear(&is_locked, __ATOMIC_RELEASE);
  return (void *)start;
}

// The last block that starts at or before the address, or else the first.
static struct block *block_before(uintptr_t address) {
  struct block *block = blocks;
  for (size_t count = block_count; count > 1; count -= count / 2) {
    if (block[count / 2].start <= address) block += count / 2;
  }
  return block;
}

bool __nemo_is_in_heap(uintptr_t address) { return arena && address - arena < ARENA_BYTES; }

size_t __nemo_heap_room(uintptr_t address, size_t size) {
  const struct block *block = block_before(address);
  if (block->freed_at || address - block->start >= block->size) return 0;
  size_t room = block->start + block->size - address;
  return room < size ? room : size;
}

struct object __nemo_allocation_at(uintptr_t address) {
  const struct block *before = block_before(address);
  for (const struct block *block = before; block <= before + 1; block++) {
    size_t index = block - blocks, near = index < SPACED_BLOCKS ? NEAR_BYTES : 16;
    if (index == block_count || address - (block->start - near) >= block->size + 2 * near) continue;
    return (struct object){.state = block->freed_at ? FREED : LIVE,
                           .start = block->start,
                           .size = block->size,
                           .is_allocation = true,
                           .freed_at = block->freed_at};
  }
  return (struct object){UNKNOWN};
}

static struct block *block_to_free(void *pointer) {
  uintptr_t address = (uintptr_t)pointer;
  struct block *block = __nemo_is_in_heap(address) ? block_before(address) : NULL;
  if (address == UNSET_WORD) FAIL("\"kind\":\"unsetPointer\"");
  if (!block || block->start != address) FAIL("\"kind\":\"notAllocated\"");
  if (block->freed_at) FAIL("\"kind\":\"freedTwice\"");
  return block;
}

static void release(struct block *block, uintptr_t caller) {
  block->freed_at = caller - 1;
  uintptr_t first = round_up(block->start, LARGEST_PAGE);
  uintptr_t last = (block->start + block->size) & -(uintptr_t)LARGEST_PAGE;
  if (first < last) madvise((void *)first, last - first, MADV_DONTNEED);
}

void *aligned_alloc(size_t alignment, size_t size) {
  void *memory = allocate(size, alignment);
  return size < ZEROED_BYTES ? __real_memset(memory, UNSET_BYTE, size) : memory;
}

void *malloc(size_t size) { return aligned_alloc(16, size); }

void *memalign(size_t alignment, size_t size) { return aligned_alloc(alignment, size); }

int posix_memalign(void **memory, size_t alignment, size_t size) {
  *memory = aligned_alloc(alignment, size);
  return 0;
}

void *calloc(size_t count, size_t size) {
  size_t bytes;
  if (__builtin_mul_overflow(count, size, &bytes)) __nemo_stop();
  return allocate(bytes, 16);
}

void free(void *pointer) {
  if (pointer) release(block_to_free(pointer), CALLER);
}

void *realloc(void *pointer, size_t size) {
  if (!pointer) return malloc(size);
  struct block *old = block_to_free(pointer);
  void *moved = __real_memcpy(malloc(size), pointer, size < old->size ? size : old->size);
  release(old, CALLER);
  return moved;
}

size_t malloc_usable_size(void *pointer) { return pointer ? block_to_free(pointer)->size : 0; }

// The C harness allocates a spare item after each argument, which is not the learner's to use. Code
// may rely on the one after characters, to read them as a string.
void nemo_on_array(void *items, size_t count, size_t item_bytes) {
  if (item_bytes > 1) block_before((uintptr_t)items)->size = count * item_bytes;
}
