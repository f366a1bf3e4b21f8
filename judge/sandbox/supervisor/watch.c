// Collects a child's output, stops it at its limits and reports what it used.
#include "supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { POLL_INTERVAL_MS = 5, MAX_THREADS = 64 };

// The outputs come first.
enum { WATCH_START = OUTPUT_COUNT, WATCH_EXIT, WATCH_WORKER, WATCH_COUNT };

struct watch {
  const struct request *request;
  const int *captures;
  pid_t pid;
  struct pollfd events[WATCH_COUNT];
  uint64_t started_us, sampled_us, uncharged_cpu_us;
  struct reply reply;
};

static uint64_t now_us(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000ULL + now.tv_nsec / 1000;
}

static void stop_for(struct watch *watch, enum stop reason) {
  if (watch->reply.stop == STOP_NONE) watch->reply.stop = reason;
}

static void stop_watching(struct watch *watch, int index) {
  if (watch->events[index].fd >= 0) close(watch->events[index].fd);
  watch->events[index].fd = -1;
}

// Captures are memory files, which add nothing to the resident size that the next child inherits.
static void capture_output(struct watch *watch, int index) {
  static char chunk[1 << 16];
  ssize_t count = read(watch->events[index].fd, chunk, sizeof chunk);
  if (count <= 0) {
    stop_watching(watch, index);
    return;
  }
  if (write(watch->captures[index], chunk, count) != count) die("capture");
  uint32_t *sizes = watch->reply.output_sizes;
  sizes[index] += count;
  uint32_t limit = watch->request->output_bytes;
  if (sizes[0] + sizes[1] > limit || sizes[2] > limit) stop_for(watch, STOP_OUTPUT);
}

// The harness waits for our answer before it loads the learner's code, and can ask only once.
static void answer_start_signal(struct watch *watch) {
  int socket = watch->events[WATCH_START].fd;
  char byte;
  if (read(socket, &byte, 1) == 1) {
    watch->uncharged_cpu_us = sample_process(watch->pid, false).cpu_us;
    send(socket, &byte, 1, MSG_NOSIGNAL);
  }
  stop_watching(watch, WATCH_START);
}

static void check_usage(struct watch *watch, uint64_t cpu_us, uint64_t memory_kb) {
  struct reply *reply = &watch->reply;
  if (cpu_us > watch->uncharged_cpu_us) reply->cpu_us = cpu_us - watch->uncharged_cpu_us;
  if (memory_kb > reply->memory_kb) reply->memory_kb = memory_kb;
  if (reply->memory_kb > watch->request->memory_kb) stop_for(watch, STOP_MEMORY);
  if (reply->cpu_us > watch->request->cpu_ms * 1000ULL) stop_for(watch, STOP_CPU);
}

static void check_limits(struct watch *watch) {
  uint64_t now = now_us();
  if (now - watch->sampled_us < POLL_INTERVAL_MS * 1000) return;
  watch->sampled_us = now;
  uint64_t wall_us = watch->request->wall_ms * 1000ULL;
  struct sample sample = sample_process(watch->pid, now - watch->started_us > wall_us);
  check_usage(watch, sample.cpu_us, sample.memory_kb);
  if (sample.threads > MAX_THREADS) stop_for(watch, STOP_THREADS);
  // Waiting for a core is the host's doing, and load must not change a verdict.
  if (now - watch->started_us > wall_us + sample.waiting_for_cpu_us) stop_for(watch, STOP_WALL);
}

static void watch_until_exit_or_limit(struct watch *watch) {
  while (watch->reply.stop == STOP_NONE) {
    if (poll(watch->events, WATCH_COUNT, POLL_INTERVAL_MS) < 0 && errno != EINTR) die("poll");
    if (watch->events[WATCH_EXIT].revents || watch->events[WATCH_WORKER].revents) return;
    for (int i = 0; i < OUTPUT_COUNT; i++) {
      if (watch->events[i].revents) capture_output(watch, i);
    }
    if (watch->events[WATCH_START].revents) answer_start_signal(watch);
    check_limits(watch);
  }
}

static uint64_t microseconds(struct timeval time) {
  return time.tv_sec * 1000000ULL + time.tv_usec;
}

// Nothing can leave the child's process group, so one signal reaches all that it started.
static void kill_and_reap(struct watch *watch) {
  kill(-watch->pid, SIGKILL);
  int status;
  struct rusage usage;
  if (wait4(watch->pid, &status, 0, &usage) < 0) die("wait4");
  while (wait(NULL) > 0) continue;

  struct reply *reply = &watch->reply;
  reply->wall_ms = (now_us() - watch->started_us) / 1000;
  reply->exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
  reply->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  // The system call filter answers an allocation that could never fit with this signal.
  if (reply->signal == SIGSYS) stop_for(watch, STOP_MEMORY);
  check_usage(watch, microseconds(usage.ru_utime) + microseconds(usage.ru_stime), usage.ru_maxrss);
}

struct reply watch_child(const struct request *request, struct child *child,
                         const int captures[OUTPUT_COUNT]) {
  struct watch watch = {.request = request, .captures = captures, .pid = child->pid};
  watch.started_us = watch.sampled_us = now_us();
  int exit_event = syscall(SYS_pidfd_open, child->pid, 0);
  if (exit_event < 0) die("pidfd_open");
  for (int i = 0; i < OUTPUT_COUNT; i++) {
    watch.events[i] = (struct pollfd){.fd = child->outputs[i], .events = POLLIN};
  }
  watch.events[WATCH_START] = (struct pollfd){.fd = child->start_socket, .events = POLLIN};
  watch.events[WATCH_EXIT] = (struct pollfd){.fd = exit_event, .events = POLLIN};
  watch.events[WATCH_WORKER] = (struct pollfd){.fd = STDIN_FILENO, .events = POLLRDHUP};

  watch_until_exit_or_limit(&watch);
  kill_and_reap(&watch);
  if (watch.events[WATCH_WORKER].revents) _exit(0);

  for (int i = 0; i < OUTPUT_COUNT; i++) {
    while (watch.events[i].fd >= 0) capture_output(&watch, i);
  }
  char byte;
  if (read(child->setup_pipe, &byte, 1) == 1) watch.reply.stop = STOP_SETUP;
  close(child->setup_pipe);
  stop_watching(&watch, WATCH_START);
  stop_watching(&watch, WATCH_EXIT);
  return watch.reply;
}
