// Checks each read and write of memory, before it happens.
#include "runtime.h"

#include <string.h>

enum { ADDRESS_BITS = 48 };

static struct object object_at(uintptr_t address) {
  return __nemo_is_in_heap(address) ? __nemo_allocation_at(address) : __nemo_variable_at(address);
}

static size_t room_at(uintptr_t address, size_t size) {
  if (__nemo_is_in_heap(address)) return __nemo_heap_room(address, size);
  if (address < NULL_PAGE_BYTES || address >> ADDRESS_BITS) return 0;
  return __nemo_variable_room(address, size);
}

static void report(const char *kind, uintptr_t address, size_t size, bool writes) {
  static const char *const STATES[] = {"unknown", "live", "freed", "gone"};
  struct object object = address >> ADDRESS_BITS ? (struct object){UNKNOWN} : object_at(address);
  __nemo_report(
      "\"kind\":\"%s\",\"writes\":%s,\"bytes\":%zu,\"object\":{\"state\":\"%s\",\"name\":\"%.*s\","
      "\"isAllocation\":%s,\"bytes\":%zu,\"offset\":%ld,\"freedAt\":%lu}",
      kind, writes ? "true" : "false", size, STATES[object.state], object.name_length,
      object.name ? object.name : "", object.is_allocation ? "true" : "false", object.size,
      object.state == UNKNOWN ? 0 : (long)(address - object.start), object.freed_at);
}

// A size of 0 stands for a range, which has no elements to count.
static _Noreturn void fail_at(uintptr_t address, size_t size, bool writes) {
  if (address < NULL_PAGE_BYTES) FAIL("\"kind\":\"nullPointer\"");
  if (address - UNSET_WORD < MEGABYTE) FAIL("\"kind\":\"unsetPointer\"");
  report("access", address, size, writes);
  __nemo_stop();
}

void __nemo_check_range(const void *start, size_t size, bool writes, bool is_one_value) {
  uintptr_t address = (uintptr_t)start;
  size_t room = size > 0 ? room_at(address, size) : 0;
  if (room < size) fail_at(is_one_value ? address : address + room, is_one_value * size, writes);
}

// No UTF-8 text has the byte that unset memory is filled with.
size_t __nemo_check_string(const char *text) {
  __nemo_check_range(text, 1, false, false);
  size_t length = __real_strlen(text);
  bool is_whole = room_at((uintptr_t)text, length + 1) > length;
  if (is_whole && !memchr(text, UNSET_BYTE, length)) return length;
  report("unterminated", (uintptr_t)text, 0, false);
  __nemo_stop();
}

// Copying a struct with an unset field is harmless, so the program runs on.
static inline void check_read(const void *start, size_t size, uintptr_t caller) {
  __nemo_check_range(start, size, false, true);
  bool is_unset = (size == 1 && *(const uint8_t *)start == UNSET_BYTE) ||
                  (size == 4 && *(const uint32_t *)start == (uint32_t)UNSET_WORD) ||
                  (size == 8 && *(const uint64_t *)start == UNSET_WORD);
  if (is_unset && __nemo_is_first_at(caller)) report("unset", (uintptr_t)start, size, false);
}

// GCC calls the `report` forms where it can see for itself that a variable has gone.
// clang-format off
#define CHECKS(name, report_name, parameters, size) \
  void __asan_load##name##_noabort parameters { check_read(start, size, CALLER); } \
  void __asan_store##name##_noabort parameters { __nemo_check_range(start, size, true, true); } \
  void __asan_report_load##report_name##_noabort parameters { fail_at((uintptr_t)start, size, false); } \
  void __asan_report_store##report_name##_noabort parameters { fail_at((uintptr_t)start, size, true); }

#define CHECKS_OF_SIZE(size) CHECKS(size, size, (const void *start), size)

CHECKS_OF_SIZE(1) CHECKS_OF_SIZE(2) CHECKS_OF_SIZE(4) CHECKS_OF_SIZE(8) CHECKS_OF_SIZE(16)
CHECKS(N, _n, (const void *start, size_t size), size)
