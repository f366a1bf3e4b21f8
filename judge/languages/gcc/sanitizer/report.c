// Prints a fault on standard error, with the calls that led to it, and watches for signals.
#include "runtime.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <unwind.h>

enum { MAX_FRAMES = 24, MAX_PLACES = 16, LONGEST_FIELDS = 1024 };

uintptr_t __nemo_stack_top;
extern const char __executable_start[], __data_start[];

struct report {
  char text[LONGEST_FIELDS + 32 * MAX_FRAMES];
  int length, frames;
};

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *frame, void *given) {
  struct report *report = given;
  int is_exact;
  uintptr_t address = _Unwind_GetIPInfo(frame, &is_exact);
  // A return address points after its call, which may be on the next line.
  if (!is_exact) address--;
  if (address >= (uintptr_t)__data_start) return _URC_NO_REASON;
  const char *separator = report->frames++ > 0 ? "," : "";
  report->length += snprintf(report->text + report->length, 24, "%s%lu", separator, address);
  return report->frames < MAX_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

void __nemo_report(const char *fields, ...) {
  struct report report = {.frames = 0};
  char given[LONGEST_FIELDS];
  va_list values;
  va_start(values, fields);
  vsnprintf(given, sizeof given, fields, values);
  va_end(values);
  report.length =
      snprintf(report.text, sizeof report.text, "\n--- fault --- {%s,\"frames\":[", given);
  _Unwind_Backtrace(add_frame, &report);
  report.length += snprintf(report.text + report.length, 4, "]}\n");
  // The learner may have a variable named `write`.
  syscall(SYS_write, STDERR_FILENO, report.text, report.length);
}

void __nemo_stop(void) { _exit(1); }

bool __nemo_is_first_at(uintptr_t place) {
  static uintptr_t places[MAX_PLACES];
  for (int i = 0; i < MAX_PLACES; i++) {
    if (places[i] == place) return false;
    if (places[i] != 0) continue;
    places[i] = place;
    return true;
  }
  return false;
}

void *__nemo_map(uintptr_t place, size_t size) {
  int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | (place ? MAP_FIXED_NOREPLACE : 0);
  void *memory = mmap((void *)place, size, PROT_READ | PROT_WRITE, flags, -1, 0);
  if (memory == MAP_FAILED) __nemo_stop();
  // It is touched sparsely, and each touch would otherwise cost two megabytes.
  madvise(memory, size, MADV_NOHUGEPAGE);
  return memory;
}

// Any other bad address may be a stack that has overflowed, of which the ordinary build says more.
static void on_bad_address(int number, siginfo_t *details, void *context) {
  (void)number;
  (void)context;
  uintptr_t address = (uintptr_t)details->si_addr;
  if (details->si_code == SEGV_MAPERR && __nemo_map_shadow(address)) return;
  bool is_in_program =
      address >= (uintptr_t)__executable_start && address < (uintptr_t)__data_start;
  if (details->si_code == SEGV_ACCERR && is_in_program) FAIL("\"kind\":\"readOnly\"");
  __nemo_stop();
}

// The C++ library has said why on standard error, if it was one of its checks.
static void on_abort(int number) {
  (void)number;
  FAIL("\"kind\":\"abort\"");
}

static void install_handlers(void) {
  static char handler_stack[64 * KILOBYTE];
  __nemo_stack_top = (uintptr_t)__builtin_frame_address(0);
  sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);
  // The handler itself may touch a new piece of the shadow.
  int flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
  sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = on_bad_address, .sa_flags = flags}, NULL);
  sigaction(SIGABRT, &(struct sigaction){.sa_handler = on_abort}, NULL);
}

// Before every constructor, since those of the checked code use the shadow.
__attribute__((section(".preinit_array"),
               used)) static void (*const at_start)(void) = install_handlers;
