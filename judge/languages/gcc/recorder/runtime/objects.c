// The objects that a step reaches, breadth first, where they differ from their last report.
#include "recorder.h"

enum { ITEMS_IN_A_STEP = 10000 };
// For `items_read`, which bounds the recorder's time. Its unit is an item that is put as text.
enum { COST_OF_AN_OBJECT = 5, ITEMS_COMPARED_AT_ONCE = 16 };

struct reached {
  struct known *known;
  struct value value;
};

long items_read;
static long step;
static struct buffer queue;

void begin_objects(void) {
  step++;
  queue.length = 0;
}

void put_id(struct value value) {
  struct known *known = identify(value, step);
  put_number(known->id);
  if (known->step == step) return;
  known->step = step;
  *(struct reached *)extend(&queue, sizeof(struct reached)) = (struct reached){known, value};
}

static void put_heading(const struct reached *object, const char *kind, long length) {
  const char *name = object->value.type->name;
  put("{\"id\":");
  put_number(object->known->id);
  put(",\"kind\":");
  put_text(kind);
  put(",\"type\":\"");
  put_escaped(name, strlen(name));
  put(object->value.count == SINGLE ? "\",\"length\":" : "[]\",\"length\":");
  put_number(length);
}

static void put_cells(const char *member, const char **items, long count, struct field part) {
  put(member);
  for (long i = 0; i < count; i++) {
    put_comma();
    put_any_cell(value_at(items[i] + part.offset, part.type));
  }
  put("]");
}

static void put_fields(const struct reached *object, long shown) {
  const struct type *type = object->value.type;
  put_heading(object, type->kind == RECORD ? "record" : "array", type->field_count);
  put(",\"items\":[");
  for (const struct field *field = type->fields; field < type->fields + shown; field++) {
    put_comma();
    put_any_cell(value_at(object->value.address + field->offset, field->type));
  }
  if (type->kind == RECORD) {
    put("],\"keys\":[");
    for (long i = 0; i < shown; i++) {
      put_comma();
      put_text(type->fields[i].name);
    }
  }
  put("]}");
}

// Most of a large table is the same at every step, and its bytes tell that sooner than its text.
static bool has_same_bytes(struct known *known, const char *bytes, size_t size, long length) {
  uint64_t before = known->bytes_hash;
  known->bytes_hash = hash_of(bytes, size) + length;
  return known->bytes_hash == before;
}

static void put_items(const struct reached *object, long length, long shown) {
  bool is_array = object->value.count != SINGLE;
  long kind = is_array ? ARRAY : object->value.type->kind;
  const struct type *item = is_array ? object->value.type : object->value.type->item;
  const char *items[LONGEST_WHOLE] = {NULL};
  shown = list_items(object->value, shown, items);
  bool is_plain = (kind == ARRAY || kind == VECTOR) && item->kind < POINTER;
  if (is_plain && has_same_bytes(object->known, items[0], shown * item->size, length)) return;
  if (kind == TREE_MAP || kind == HASH_MAP) {
    put_heading(object, "map", length);
    put_cells(",\"keys\":[", items, shown, item->fields[0]);
    put_cells(",\"items\":[", items, shown, item->fields[1]);
  } else {
    put_heading(object, kind == TREE_SET || kind == HASH_SET ? "set" : "array", length);
    put_cells(",\"items\":[", items, shown, (struct field){.type = item});
  }
  put("}");
}

// Returns how many of its items it has read.
static long put_if_changed(struct reached object, bool has_room) {
  long length = length_of(object.value), kind = object.value.type->kind;
  long shown = !has_room ? 0 : length <= LONGEST_WHOLE ? length : LONGEST_PART;
  size_t before = event.length;
  put_comma();
  size_t start = event.length;
  bool has_fields = object.value.count == SINGLE && (kind == RECORD || kind == TUPLE);
  has_fields ? put_fields(&object, shown) : put_items(&object, length, shown);
  size_t size = event.length - start;
  items_read += COST_OF_AN_OBJECT + (size > 0 ? shown : shown / ITEMS_COMPARED_AT_ONCE);
  uint64_t hash = size > 0 ? hash_of(event.bytes + start, size) : object.known->json_hash;
  if (hash == object.known->json_hash) event.length = before;
  object.known->json_hash = hash;
  return shown;
}

void put_changed_objects(void) {
  size_t before = event.length;
  put(",\"objects\":[");
  size_t start = event.length;
  long room = ITEMS_IN_A_STEP;
  for (size_t at = 0; at < queue.length; at += sizeof(struct reached)) {
    room -= put_if_changed(*(struct reached *)(queue.bytes + at), room > 0) + 1;
  }
  event.length == start ? (void)(event.length = before) : put("]");
}
