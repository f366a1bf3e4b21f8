// Gives each object an id that stays with it, though addresses are used again and objects move.
#include "recorder.h"

enum { CHAINS = 1 << 16 };

struct key {
  // A block's serial, a call's id negated, or 0.
  long owner;
  long offset;
  const struct type *innermost;
  long item_size, is_array;
};

struct place {
  struct key key;
  struct known *known;
  struct place *next;
};

static struct place *place_of(struct value value) {
  static struct place **chains;
  if (!chains) chains = allocate(CHAINS * sizeof *chains);
  struct region region;
  find_region(value.address, &region);
  struct key key = {
      .owner = region.block ? region.block->serial : -frames[region.depth].id,
      .offset = (long)value.address - (region.block ? (long)region.block->start : 0),
      .innermost = innermost_of(value.type),
      .item_size = value.type->size,
      .is_array = value.count != SINGLE,
  };
  struct place **chain = &chains[hash_of(&key, sizeof key) % CHAINS];
  for (struct place *place = *chain; place; place = place->next) {
    if (memcmp(&place->key, &key, sizeof key) == 0) return place;
  }
  struct place *place = allocate(sizeof *place);
  *place = (struct place){key, NULL, *chain};
  return *chain = place;
}

static struct block *buffer_of(struct value value) {
  bool is_vector = value.type->kind == VECTOR || value.type->kind == BIT_VECTOR;
  if (!is_vector || value.count != SINGLE) return NULL;
  struct block *block = block_at(pointer_at(value.address + value.type->offset));
  return block && !block->is_freed ? block : NULL;
}

// A vector that is moved or swapped takes its id along with its buffer. When it gets a larger
// buffer, its items keep theirs.
struct known *identify(struct value value, long step) {
  static long ids;
  struct place *place = place_of(value);
  struct block *buffer = buffer_of(value);
  if (buffer && buffer->holder && buffer->holder->step != step) {
    place->known = buffer->holder;
  } else if (!place->known || place->known->place != place) {
    place->known = allocate(sizeof *place->known);
    *place->known = (struct known){.id = ids++, .buffer_serial = next_serial()};
  }
  place->known->place = place;
  if (buffer) {
    buffer->holder = place->known;
    buffer->serial = place->known->buffer_serial;
  }
  return place->known;
}
