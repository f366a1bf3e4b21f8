// Which memory can be read.
#include "recorder.h"

#include <elf.h>

extern const char *__libc_stack_end;
extern const char __executable_start[];

// The innermost call whose frame ends above the address. Frames get lower as they get deeper.
static long depth_of(const char *address) {
  long low = 0, high = depth;
  while (low < high) {
    long middle = (low + high + 1) / 2;
    if (address < frames[middle].base) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  return low;
}

static const char *end_of_segment(const char *address) {
  const Elf64_Ehdr *file = (const Elf64_Ehdr *)__executable_start;
  const Elf64_Phdr *segments = (const Elf64_Phdr *)((uintptr_t)file + file->e_phoff);
  for (const Elf64_Phdr *segment = segments; segment < segments + file->e_phnum; segment++) {
    const char *start = (const char *)segment->p_vaddr, *end = start + segment->p_memsz;
    if (segment->p_type == PT_LOAD && address >= start && address < end) return end;
  }
  return NULL;
}

bool find_region(const char *address, struct region *region) {
  if (address >= stack_bottom && address < __libc_stack_end) {
    *region = (struct region){__libc_stack_end, .is_stack = true, .depth = depth_of(address)};
    return true;
  }
  struct block *block = block_at(address);
  const char *end = block ? block->start + block->size : end_of_segment(address);
  *region = (struct region){end, .block = block};
  return end && !(block && block->is_freed);
}

bool is_readable(const char *address, size_t size) {
  struct region region;
  return find_region(address, &region) && size <= (size_t)(region.end - address);
}

// Null if there is none to read.
const char *pointer_at(const char *address) {
  const char *pointer = NULL;
  if (is_readable(address, sizeof pointer)) memcpy(&pointer, address, sizeof pointer);
  return pointer;
}
