// The system calls that are allowed whatever their arguments. seccomp.c has those with conditions.
#pragma once

#include <sys/syscall.h>

// Has the same number on every architecture, and is missing from older headers.
#ifndef SYS_faccessat2
#define SYS_faccessat2 439
#endif

// clang-format off
static const int CALLS_OF_ALL[] = {
    // Descriptors that are already open
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_dup, SYS_dup3, SYS_pipe2, SYS_eventfd2, SYS_ppoll, SYS_pselect6, SYS_epoll_create1,
    SYS_epoll_ctl, SYS_epoll_pwait,
    // Java's file channels need a pair. With connect and sendto denied, it reaches only itself.
  SYS_socketpair,
  // Looking at files
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2,
    SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_umask,
    // Memory
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_membarrier,
    // The process itself and its threads
    SYS_execve, SYS_exit, SYS_exit_group, SYS_futex, SYS_rseq, SYS_set_robust_list,
    SYS_set_tid_address, SYS_sched_yield, SYS_sched_getaffinity, SYS_sched_getparam,
    SYS_sched_getscheduler, SYS_getcpu, SYS_getpid, SYS_gettid, SYS_getppid, SYS_getuid,
    SYS_geteuid, SYS_getgid, SYS_getegid, SYS_capget, SYS_getrlimit, SYS_getrusage,
    // Its own signals
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_sigaltstack,
    SYS_restart_syscall, SYS_setitimer,
    // Time and facts about the machine
    SYS_clock_gettime, SYS_clock_getres, SYS_clock_nanosleep, SYS_nanosleep, SYS_gettimeofday,
    SYS_times, SYS_getrandom, SYS_sysinfo, SYS_uname,
#ifdef __x86_64__
    // Older forms of the above, which arm64 never had
    SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_stat, SYS_lstat,
    SYS_access, SYS_readlink, SYS_arch_prctl, SYS_alarm, SYS_pause, SYS_time,
#endif
};

// Landlock or a read-only mount decides which paths these may touch.
static const int CALLS_OF_COMPILERS[] = {
    SYS_wait4, SYS_waitid, SYS_unlinkat, SYS_renameat, SYS_mkdirat, SYS_ftruncate,
  // For swiftc's driver and its thread pool
  SYS_signalfd4, SYS_timerfd_create, SYS_timerfd_settime, SYS_listxattr, SYS_llistxattr,
#ifdef __x86_64__
    SYS_fork, SYS_vfork, SYS_unlink, SYS_rename, SYS_mkdir, SYS_rmdir,
#endif
};

// Compilers are told that these worked. Landlock does not cover modes and times, so the real calls
// would reach every file of the uid; a new process group would escape the supervisor's signal.
static const int CALLS_FAKED_FOR_COMPILERS[] = {
    SYS_fchmod, SYS_fchmodat, SYS_utimensat, SYS_setpgid,
#ifdef __x86_64__
    SYS_chmod,
#endif
};
// clang-format on
