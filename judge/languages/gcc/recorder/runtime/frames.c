// The variables of the globals and of the innermost calls, where they differ from their last
// report.
#include "recorder.h"

// Where a variable's pair of name and cell lies in its frame's JSON.
struct span {
  const struct variable *variable;
  size_t start, size;
};

// What was last reported at one depth.
struct report {
  long id;
  const char *json;
  size_t size;
  const struct span *spans;
  size_t span_count;
};

static struct report *report_at(long level) {
  static struct buffer reports;
  reports.length = level * sizeof(struct report);
  return extend(&reports, sizeof(struct report));
}

static void *copy_of(const void *bytes, size_t size) {
  return size ? memcpy(allocate(size), bytes, size) : NULL;
}

// Destructors have run by the step of a return, which shows their variables as they last were.
static bool put_as_reported(const struct variable *variable, const struct report *last) {
  for (const struct span *span = last->spans; span < last->spans + last->span_count; span++) {
    if (span->variable->address != variable->address || span->variable->name != variable->name) {
      continue;
    }
    memcpy(extend(&event, span->size), last->json + span->start, span->size);
    return true;
  }
  return false;
}

static bool put_variable(const struct variable *variable, const struct frame *frame) {
  struct value value;
  put("[");
  put_text(variable->name);
  put(",");
  if (!read_variable(variable, frame, &value) || !put_cell(value)) return false;
  put("]");
  return true;
}

static void put_if_changed(long level, bool is_returning) {
  static struct buffer spans;
  const struct frame *frame = &frames[level];
  struct report *last = report_at(level);
  size_t before = event.length;
  put_comma();
  size_t start = event.length;
  put("{\"depth\":");
  put_number(level);
  put(",\"id\":");
  put_number(frame->id);
  put(",\"name\":");
  put_text(frame->function->name);
  put(",\"variables\":[");
  spans.length = 0;
  for (long i = 0; i < frame->function->variable_count; i++) {
    const struct variable *variable = &frame->function->variables[i];
    if (!is_visible(variable, frame)) continue;
    size_t before_variable = event.length;
    put_comma();
    struct span span = {variable, event.length - start, 0};
    bool is_shown = is_returning && variable->ends_early
                        ? last->id == frame->id && put_as_reported(variable, last)
                        : put_variable(variable, frame);
    span.size = event.length - start - span.start;
    if (is_shown) *(struct span *)extend(&spans, sizeof span) = span;
    if (!is_shown) event.length = before_variable;
  }
  put("]}");
  size_t size = event.length - start;
  if (size == last->size && memcmp(event.bytes + start, last->json, size) == 0) {
    event.length = before;
    return;
  }
  *last = (struct report){frame->id, copy_of(event.bytes + start, size), size,
                          copy_of(spans.bytes, spans.length), spans.length / sizeof(struct span)};
}

void put_changed_frames(bool is_return) {
  size_t before = event.length;
  put(",\"frames\":[");
  size_t start = event.length;
  for (long level = depth; level > 0 && level > depth - WATCHED_FRAMES; level--) {
    put_if_changed(level, is_return && level == depth);
  }
  put_if_changed(0, false);
  event.length == start ? (void)(event.length = before) : put("]");
}
