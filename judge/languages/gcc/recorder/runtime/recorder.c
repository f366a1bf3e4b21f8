// Follows the program's calls and statements, and decides what each is to report.
#include "recorder.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// As in ../instrument.ts.
enum probe_kind { ENTER, RESERVE, STATEMENT, LEAVE };
enum { LARGEST_BYTES = 6 << 20, ITEMS_IN_ALL = 20000000 };
// Filling memory uses it, and the program may have reserved far more than it will ever touch.
enum { LARGEST_FILL = 16 << 20, LARGEST_LATE_FILL = 1024, FILL_IN_ALL = 128 << 20 };

// probe.s returns at once while this is 0.
long is_watching;
struct frame *frames;
long depth;
const char *stack_bottom;

static bool is_metering, is_cut, stops_at_cut, marks_unset;
static long steps_to_skip, steps_left, calls;
static size_t bytes_sent, bytes_filled;

// Of a frame that is too large, the top is filled, since that has the scalars.
static void fill(char *start, size_t size) {
  size_t largest = is_metering || bytes_filled > FILL_IN_ALL ? LARGEST_LATE_FILL : LARGEST_FILL;
  size_t part = size < largest ? size : largest;
  // Zero is what an optimised build most often makes of a variable that was never set.
  memset(start + size - part, marks_unset ? UNSET_BYTE : 0, part);
  bytes_filled += part;
}

void fill_block(char *start, size_t size) {
  if (marks_unset && size <= LARGEST_FILL && bytes_filled <= FILL_IN_ALL) fill(start, size);
}

static void push_frame(struct frame frame) {
  static struct buffer stack;
  stack.length = ++depth * sizeof frame;
  extend(&stack, sizeof frame);
  frames = (struct frame *)stack.bytes;
  frames[depth] = frame;
}

static void cut(const char *bound) {
  begin_event();
  put("\"cut\":");
  put_text(bound);
  send_event();
  if (stops_at_cut) _exit(0);
  is_cut = true;
  tracks_blocks = false;
}

// `returning` is null for a statement.
static void report_step(long line, const struct probe *returning) {
  if (steps_to_skip > 0) return (void)steps_to_skip--;
  if (steps_left-- == 0) return cut("steps");
  if (bytes_sent > LARGEST_BYTES || items_read > ITEMS_IN_ALL) return cut("size");
  const struct statement *statement = frames[depth].statement;
  begin_event();
  begin_objects();
  put("\"line\":");
  put_number(line);
  put(",\"depth\":");
  put_number(depth);
  if (returning) {
    put(",\"returns\":");
    put_returned(returning);
  } else if (statement->loop_first) {
    put(",\"loop\":[");
    put_number(statement->loop_first);
    put(",");
    put_number(statement->loop_last);
    put("]");
  }
  put_changed_frames(returning);
  put_changed_objects();
  bytes_sent += send_event();
}

// The statements of one line are one step, until a loop goes back to an earlier one.
static void on_statement(const struct probe *probe) {
  struct frame *frame = &frames[depth];
  const struct statement *before = frame->statement, *statement = probe->argument;
  bool is_step = !before || before->line != statement->line || probe->pc <= frame->pc;
  frame->statement = statement;
  frame->pc = probe->pc;
  if (!is_step) return;
  if (is_metering) return charge(statement->line);
  report_step(statement->line, NULL);
}

static void on_leave(const struct probe *probe) {
  struct frame *frame = &frames[depth];
  const struct statement *last = frame->statement, *caller = frames[depth - 1].statement;
  if (is_metering) {
    charge(caller ? caller->line : 0);
  } else if (last && last->has_return) {
    report_step(last->line, probe);
  } else {
    frame->pc = probe->pc;
    report_step(frame->function->closing_line, probe);
  }
  depth--;
}

void on_probe(struct probe *probe) {
  int error = errno;
  is_watching = 0;
  stack_bottom = probe->red_zone;
  // An exception or a longjmp ends calls without a word.
  const char *lowest_base = probe->kind == ENTER ? probe->rbp + 1 : (char *)(probe + 1);
  while (depth > 0 && frames[depth].base < lowest_base) depth--;

  if (probe->kind == ENTER) {
    push_frame((struct frame){probe->argument, probe->rbp, ++calls, NULL, probe->pc});
    fill(probe->red_zone, sizeof probe->red_zone);
  } else if (probe->kind == RESERVE) {
    fill(probe->red_zone, sizeof probe->red_zone + (size_t)probe->argument);
  } else if (depth > 0) {
    probe->kind == STATEMENT ? on_statement(probe) : on_leave(probe);
  }
  is_watching = !is_cut;
  errno = error;
}

// Before any constructor of the learner's.
__attribute__((constructor(101))) static void start_recorder(void) {
  char mode[8] = "", then[8] = "";
  const char *request = getenv("NEMO_RECORD");
  if (!request) return;
  sscanf(request, "%7s %ld %ld %7s", mode, &steps_to_skip, &steps_left, then);
  is_metering = strcmp(mode, "steps") != 0;
  stops_at_cut = strcmp(then, "stop") == 0;
  marks_unset = getenv("NEMO_MARK_UNSET");
  open_events();
  depth = -1;
  push_frame((struct frame){.function = nemo_program.globals});
  if (is_metering) start_meter(strcmp(mode, "memory") == 0);
  tracks_blocks = !is_metering;
  is_watching = 1;
}
