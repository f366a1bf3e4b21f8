// The items of arrays, and of libstdc++'s containers. These layouts are its ABI since GCC 5. A
// container may be half built or overwritten, so no pointer in it is trusted.
#include "recorder.h"

enum { DEQUE_NODE_BYTES = 512, DEEPEST_TREE = 128 };
static const long LONGEST = 1L << 32;

struct vector {
  const char *start, *finish;
};

struct bit_vector {
  struct {
    const char *word;
    unsigned bit;
  } start, finish;
};

struct deque {
  struct {
    const char *item, *first, *last, *node;
  } start, finish;
};

struct list {
  const char *next, *previous;
  long length;
};

struct tree_node {
  long colour;
  const struct tree_node *parent, *left, *right;
};

struct tree {
  // Its parent is the root.
  struct tree_node header;
  long length;
};

struct hash_table {
  const char *next;
  long length;
};

static long items_in_deque_node(long size) {
  return size < DEQUE_NODE_BYTES ? DEQUE_NODE_BYTES / size : 1;
}

static long claimed_length_of(const struct type *type, const void *data) {
  const struct vector *vector = data;
  const struct bit_vector *bits = data;
  const struct deque *deque = data;
  long size = type->item->size, bytes, nodes;
  switch (type->kind) {
    case VECTOR:
      bytes = vector->finish - vector->start;
      return bytes == 0 || is_readable(vector->start, bytes) ? bytes / size : -1;
    case BIT_VECTOR:
      return (bits->finish.word - bits->start.word) * 8 + bits->finish.bit;
    case DEQUE:
      nodes = (deque->finish.node - deque->start.node) / (long)sizeof(void *) - 1;
      bytes = (deque->finish.item - deque->finish.first) + (deque->start.last - deque->start.item);
      return nodes * items_in_deque_node(size) + bytes / size;
    case LIST:
      return ((const struct list *)data)->length;
    case TREE_SET:
    case TREE_MAP:
      return ((const struct tree *)data)->length;
    case HASH_SET:
    case HASH_MAP:
      return ((const struct hash_table *)data)->length;
    default:
      return type->length;
  }
}

// Negative for a container that is not in order. The value itself must be readable.
long length_of(struct value value) {
  const struct type *type = value.type;
  if (value.count != SINGLE) return value.count;
  if (type->kind == RECORD || type->kind == TUPLE) return type->field_count;
  const char *data = value.address + type->offset;
  if (type->kind != BITSET && is_unset(data, sizeof(void *))) return -1;
  long length = claimed_length_of(type, data);
  return length < LONGEST ? length : -1;
}

static const char *bit_at(const char *words, long index) {
  static const char truths[] = {false, true};
  const char *byte = words + index / 8;
  return is_readable(byte, 1) ? &truths[*byte >> index % 8 & 1] : NULL;
}

static const char *deque_item_at(const struct deque *deque, long size, long index) {
  long in_node = items_in_deque_node(size);
  index += (deque->start.item - deque->start.first) / size;
  return pointer_at(deque->start.node + index / in_node * sizeof(void *)) + index % in_node * size;
}

// Returns how many items are listed after it, or -1 from a link that leads nowhere.
static long list_tree(const struct tree_node *node, int levels, long item_offset, long listed,
                      long count, const char **items) {
  if (!node || listed == count) return listed;
  if (levels == 0 || !is_readable((const char *)node, sizeof *node)) return -1;
  listed = list_tree(node->left, levels - 1, item_offset, listed, count, items);
  if (listed < 0 || listed == count) return listed;
  items[listed] = (const char *)node + item_offset;
  return list_tree(node->right, levels - 1, item_offset, listed + 1, count, items);
}

static const char *item_at(const struct type *type, const char *data, long index,
                           const char *previous) {
  switch (type->kind) {
    case VECTOR:
      return ((const struct vector *)data)->start + index * type->item->size;
    case BIT_VECTOR:
      return bit_at(((const struct bit_vector *)data)->start.word, index);
    case BITSET:
      return bit_at(data, index);
    case DEQUE:
      return deque_item_at((const struct deque *)data, type->item->size, index);
    default:
      // The header of a list or a hash table begins with a link, as each of its nodes does.
      return pointer_at(previous ? previous - type->item_offset : data) + type->item_offset;
  }
}

// Finds the first `count` items of an array or a container. Returns how many can be read.
long list_items(struct value value, long count, const char **items) {
  const struct type *type = value.type;
  if (value.count != SINGLE) {
    for (long i = 0; i < count; i++) items[i] = value.address + i * type->size;
    return count;
  }
  const char *data = value.address + type->offset;
  bool is_tree = type->kind == TREE_SET || type->kind == TREE_MAP;
  if (is_tree) {
    const struct tree_node *root = ((const struct tree *)data)->header.parent;
    count = list_tree(root, DEEPEST_TREE, type->item_offset, 0, count, items);
  }
  long listed = 0;
  for (; listed < count; listed++) {
    if (!is_tree) items[listed] = item_at(type, data, listed, listed ? items[listed - 1] : NULL);
    // `length_of` has checked all of a vector.
    if (type->kind != VECTOR && !is_readable(items[listed], type->item->size)) break;
  }
  return listed;
}
