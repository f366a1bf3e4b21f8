// The recorder's own memory, which is apart from the program's heap.
#include "recorder.h"

#include <sys/mman.h>
#include <unistd.h>

enum { CHUNK = 1 << 16, OUT_OF_MEMORY = 70 };

static char *checked(void *mapped) {
  if (mapped == MAP_FAILED) _exit(OUT_OF_MEMORY);
  return mapped;
}

static char *map_pages(size_t size) {
  return checked(mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
}

// It is zeroed, and never freed.
void *allocate(size_t size) {
  static char *next;
  static size_t left;
  size = (size + 15) & ~(size_t)15;
  if (size > left) next = map_pages(left = size + 16 * CHUNK);
  left -= size;
  return (next += size) - size;
}

// Returns the added part. The buffer may move, and what it never held is zero.
void *extend(struct buffer *buffer, size_t size) {
  buffer->length += size;
  if (buffer->length > buffer->capacity) {
    size_t capacity = (buffer->length * 2 / CHUNK + 1) * CHUNK;
    buffer->bytes = buffer->bytes
                        ? checked(mremap(buffer->bytes, buffer->capacity, capacity, MREMAP_MAYMOVE))
                        : map_pages(capacity);
    buffer->capacity = capacity;
  }
  return buffer->bytes + buffer->length - size;
}

static uint64_t mix(uint64_t hash, uint64_t word) {
  unsigned __int128 product = (unsigned __int128)(hash ^ word) * 0x9e3779b97f4a7c15;
  return (product ^ product >> 64) + 0x2545f4914f6cdd1d;
}

uint64_t hash_of(const void *bytes, size_t size) {
  uint64_t hash = mix(0, size), word;
  for (; size >= sizeof word; size -= sizeof word, bytes += sizeof word) {
    memcpy(&word, bytes, sizeof word);
    hash = mix(hash, word);
  }
  for (word = 0; size > 0; size--) word = word << 8 | ((const unsigned char *)bytes)[size - 1];
  return mix(hash, word);
}
