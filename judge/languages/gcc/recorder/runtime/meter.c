// Charges each line with the time or the memory that goes while it runs.
#include "recorder.h"

#include <sys/resource.h>
#include <time.h>

enum { REPORT_EVERY_NS = 10000000 };
// A statement takes less time than a call of the system, so time is kept in the processor's ticks.
// Memory grows only by a page fault, which is never as quick as this.
enum { TICKS_OF_A_FAULT = 400, TICKS_BETWEEN_LOOKS = 100000 };

static bool is_of_memory;
static long *spent, charged_line, steps, peak_kb, start_ns, due_ns;
static uint64_t start_tick, last_tick, next_look;

static long now_ns(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000000 + now.tv_nsec;
}

static long growth_kb(void) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  long growth = usage.ru_maxrss - peak_kb;
  peak_kb = usage.ru_maxrss;
  return growth;
}

static void report_totals(void) {
  double tick_us = (now_ns() - start_ns) / 1000.0 / (__builtin_ia32_rdtsc() - start_tick);
  begin_event();
  put("\"spent\":[");
  for (long line = 1; line <= nemo_program.line_count; line++) {
    if (!spent[line]) continue;
    put_comma();
    put("[");
    put_number(line);
    put(",");
    put_number(is_of_memory ? spent[line] : (long)(spent[line] * tick_us));
    put("]");
  }
  put("],\"steps\":");
  put_number(steps);
  send_event();
  due_ns = now_ns() + REPORT_EVERY_NS;
}

// `line` is charged from now on.
void charge(long line) {
  uint64_t tick = __builtin_ia32_rdtsc();
  long ticks = tick - last_tick;
  bool looks_at_memory = is_of_memory && ticks > TICKS_OF_A_FAULT;
  if (looks_at_memory) spent[charged_line] += growth_kb();
  if (!is_of_memory && ticks > 0) spent[charged_line] += ticks;
  charged_line = line;
  steps++;
  bool looks_at_clock = tick > next_look;
  if (looks_at_clock) {
    if (now_ns() > due_ns) report_totals();
    next_look = tick + TICKS_BETWEEN_LOOKS;
  }
  last_tick = looks_at_memory || looks_at_clock ? __builtin_ia32_rdtsc() : tick;
}

void start_meter(bool measures_memory) {
  is_of_memory = measures_memory;
  spent = allocate((nemo_program.line_count + 1) * sizeof *spent);
  growth_kb();
  start_ns = now_ns();
  due_ns = start_ns + REPORT_EVERY_NS;
  start_tick = last_tick = __builtin_ia32_rdtsc();
}

// A compiled program may do most of its work in its last 10 ms.
__attribute__((destructor(101))) static void stop_meter(void) {
  if (spent) report_totals();
}
