// Stands in front of glibc's allocator, for the libraries too, and keeps the blocks in a treap.
#include "recorder.h"

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *start, size_t size);
void __libc_free(void *start);

bool tracks_blocks;
static struct block *root, *spare;

long next_serial(void) {
  static long last;
  return ++last;
}

static uint64_t priority_of(const struct block *block) {
  return hash_of(&block->start, sizeof block->start);
}

static void split(struct block *tree, const char *at, struct block **below, struct block **rest) {
  if (!tree) {
    *below = *rest = NULL;
  } else if (tree->start < at) {
    *below = tree;
    split(tree->higher, at, &tree->higher, rest);
  } else {
    *rest = tree;
    split(tree->lower, at, below, &tree->lower);
  }
}

static struct block *join(struct block *low, struct block *high) {
  if (!low || !high) return low ? low : high;
  if (priority_of(low) > priority_of(high)) {
    low->higher = join(low->higher, high);
    return low;
  }
  high->lower = join(low, high->lower);
  return high;
}

static void recycle(struct block *tree) {
  if (!tree) return;
  recycle(tree->lower);
  recycle(tree->higher);
  tree->lower = spare;
  spare = tree;
}

// A freed block is kept until another takes its place, so that pointers to it can be called freed.
struct block *add_block(const char *start, size_t size) {
  struct block *below, *covered, *above;
  split(root, start, &below, &above);
  split(above, start + (size ? size : 1), &covered, &above);
  recycle(covered);
  struct block *block = spare ? spare : allocate(sizeof *block);
  spare = block->lower;
  *block = (struct block){.start = start, .size = size, .serial = next_serial()};
  root = join(join(below, block), above);
  return block;
}

// A pointer just past a block still belongs to it.
struct block *block_at(const char *address) {
  struct block *found = NULL;
  for (struct block *tree = root; tree;
       tree = tree->start <= address ? tree->higher : tree->lower) {
    if (tree->start <= address) found = tree;
  }
  return found && address <= found->start + found->size ? found : NULL;
}

static struct block *block_from(const char *start) {
  struct block *block = tracks_blocks ? block_at(start) : NULL;
  return block && block->start == start && !block->is_freed ? block : NULL;
}

void *malloc(size_t size) {
  char *start = __libc_malloc(size);
  if (!start || !tracks_blocks) return start;
  add_block(start, size);
  fill_block(start, size);
  return start;
}

void *calloc(size_t count, size_t size) {
  char *start = __libc_calloc(count, size);
  if (start && tracks_blocks) add_block(start, count * size);
  return start;
}

void *realloc(void *old_start, size_t size) {
  if (!old_start) return malloc(size);
  struct block *old = block_from(old_start);
  char *start = __libc_realloc(old_start, size);
  if (!old || (!start && size > 0)) return start;
  old->is_freed = true;
  if (!start) return NULL;
  struct block before = *old, *block = add_block(start, size);
  block->serial = before.serial;
  block->type = before.type;
  if (size > before.size) fill_block(start + before.size, size - before.size);
  return start;
}

void free(void *start) {
  struct block *block = block_from(start);
  if (block) block->is_freed = true;
  __libc_free(start);
}

// C's harness allocates an item more than each of its arrays has.
void nemo_on_array(void *start, size_t count, size_t item_bytes) {
  struct block *block = block_from(start);
  if (block) block->size = count * item_bytes;
}
