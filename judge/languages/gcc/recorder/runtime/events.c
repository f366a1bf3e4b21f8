// Writes an event's JSON, and sends it after whatever the program has printed.
#include "recorder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

// std::cout and std::ostream::flush, which a C program lacks.
extern void *cout __asm__("_ZSt4cout") __attribute__((weak));
extern void flush_stream(void *) __asm__("_ZNSo5flushEv") __attribute__((weak));

// Past those that a harness uses.
enum { LOWEST_DESCRIPTOR = 10 };

struct buffer event;
static int events;

// A program may close its standard output.
void open_events(void) { events = fcntl(STDOUT_FILENO, F_DUPFD, LOWEST_DESCRIPTOR); }

void begin_event(void) {
  event.length = 0;
  put("\x1enemo{");
}

// Returns the size of the event.
size_t send_event(void) {
  put("}\n");
  // It has no table of methods until it is constructed.
  if (&cout && cout) flush_stream(&cout);
  fflush(stdout);
  for (size_t sent = 0; sent < event.length;) {
    ssize_t written = write(events, event.bytes + sent, event.length - sent);
    if (written < 0 && errno != EINTR) break;
    if (written > 0) sent += written;
  }
  return event.length;
}

void put(const char *json) {
  size_t size = strlen(json);
  memcpy(extend(&event, size), json, size);
}

void put_number(__int128 number) {
  char digits[48] = "", *first = digits + sizeof digits - 1;
  unsigned __int128 rest = number < 0 ? -(unsigned __int128)number : (unsigned __int128)number;
  do *--first = '0' + rest % 10;
  while (rest /= 10);
  if (number < 0) *--first = '-';
  put(first);
}

// As a part of a JSON string. They have no control characters.
void put_escaped(const char *bytes, size_t size) {
  for (size_t i = 0; i < size; i++) {
    if (bytes[i] == '"' || bytes[i] == '\\') put("\\");
    *(char *)extend(&event, 1) = bytes[i];
  }
}

void put_text(const char *text) {
  put("\"");
  put_escaped(text, strlen(text));
  put("\"");
}

// Before an item of a list, unless it is the first.
void put_comma(void) {
  if (event.bytes[event.length - 1] != '[') put(",");
}
