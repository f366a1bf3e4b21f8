// The recorder of C and C++: see ../../../recorder-protocol.ts, and ../build.ts for how it is built
// in. It never calls malloc, so the program's heap is laid out as ever and an overrun of it spares
// the recorder. It reads nothing of the program's without asking `is_readable`.
#pragma once

#define _GNU_SOURCE
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "tables.h"

enum { WATCHED_FRAMES = 20, LONGEST_WHOLE = 200, LONGEST_PART = 40, LONGEST_STRING = 200 };
// It is in no UTF-8 text, in no usual call of memset, and eight of it are no address.
enum { UNSET_BYTE = 0xf7 };

// What probe.s leaves on the stack.
struct probe {
  char xmm[16][16];
  char *rbp;
  long r11, r10, r9, r8, rdi, rsi, rdx, rax, flags, rcx;
  const char *pc;
  long kind;
  const void *argument;
  // A function that calls no other keeps its variables here, below the stack pointer.
  char red_zone[128];
};

// One object of the type, or `count` of them in a row.
struct value {
  const char *address;
  const struct type *type;
  long count;
};
enum { SINGLE = -1 };

struct frame {
  const struct function *function;
  const char *base;
  long id;
  // Where it last was. There is no statement until its first.
  const struct statement *statement;
  const char *pc;
};

struct block {
  const char *start;
  size_t size;
  bool is_freed;
  // It outlasts a realloc, so that what is in the block keeps its id.
  long serial;
  // What it was last seen to be an array of, and the vector that last had it.
  const struct type *type;
  struct known *holder;
  struct block *lower, *higher;
};

// Memory that can be read: a block, the stack, or a part of the program's file.
struct region {
  const char *end;
  struct block *block;
  bool is_stack;
  // On the stack, the call that it belongs to. It is 0 for what the harness has.
  long depth;
};

// An object that has an id.
struct known {
  long id, buffer_serial;
  const struct place *place;
  // The last step that reached it, and what was last reported of it.
  long step;
  uint64_t json_hash, bytes_hash;
};

struct buffer {
  char *bytes;
  size_t length, capacity;
};

// recorder.c
// frames[0] is the globals', and frames[depth] is running.
extern struct frame *frames;
extern long depth;
extern const char *stack_bottom;
void fill_block(char *start, size_t size);

// storage.c
void *allocate(size_t size);
void *extend(struct buffer *buffer, size_t size);
uint64_t hash_of(const void *bytes, size_t size);

// events.c
extern struct buffer event;
void open_events(void);
void begin_event(void);
size_t send_event(void);
void put(const char *json);
void put_number(__int128 number);
void put_escaped(const char *bytes, size_t size);
void put_text(const char *text);
void put_comma(void);

// meter.c
void start_meter(bool measures_memory);
void charge(long line);

// heap.c
extern bool tracks_blocks;
long next_serial(void);
struct block *add_block(const char *start, size_t size);
struct block *block_at(const char *address);

// regions.c
bool find_region(const char *address, struct region *region);
bool is_readable(const char *address, size_t size);
const char *pointer_at(const char *address);

// variables.c
struct value value_at(const char *address, const struct type *type);
size_t size_of(struct value value);
const struct type *innermost_of(const struct type *type);
bool is_in_scope(const struct variable *variable, const struct frame *frame);
bool is_visible(const struct variable *variable, const struct frame *frame);
bool read_variable(const struct variable *variable, const struct frame *frame, struct value *value);

// pointers.c
bool find_target(const char *address, const struct type *type, struct value *target);

// containers.c
long length_of(struct value value);
long list_items(struct value value, long count, const char **items);

// identity.c
struct known *identify(struct value value, long step);

// scalars.c
bool is_unset(const char *address, size_t size);
void put_scalar(struct value value);
void put_string(const char *text, size_t size);

// cells.c
bool put_cell(struct value value);
void put_any_cell(struct value value);

// objects.c
extern long items_read;
void begin_objects(void);
void put_id(struct value value);
void put_changed_objects(void);

// frames.c
void put_changed_frames(bool is_return);

// returned.c
void put_returned(const struct probe *probe);
