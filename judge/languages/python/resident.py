"""Starts Python once, and forks it for each test: see ../../jobs/lane.ts. It never reads the solution."""

import atexit
import gc
import os
import resource
import sys

sys.path.insert(0, os.path.dirname(__file__))
harness = __import__("harness")
del sys.path[0], sys.modules["harness"]

ROUNDS = 6


def become_orphan(parent: int) -> None:
    """The supervisor adopts an orphan, and so is the one that measures it."""
    if os.fork() != 0:
        os._exit(0)
    while os.getppid() == parent:
        os.sched_yield()


def run_test(preloaded: dict) -> None:
    os.close(ROUNDS)
    resource.setrlimit(resource.RLIMIT_NPROC, (0, 0))
    if not os.path.exists("signature"):
        # The program is still being built, and this round checks its syntax.
        harness.signal_start()
        harness.compile_source()
        os._exit(0)
    with open("signature", encoding="utf-8") as file:
        os.environ["NEMO_SIGNATURE"] = file.read()
    sys.argv[:] = [__file__, "run"]
    gc.enable()
    try:
        harness.main(preloaded)
    except SystemExit as request:
        if request.code is not None and (not isinstance(request.code, int) or request.code != 0):
            raise
    # Taking the interpreter apart would cost more than most tests.
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        if not stream.closed:
            stream.flush()
    os._exit(0)


def main() -> None:
    preloaded = harness.preloaded_names()
    compile("def warm(up): return [up for _ in up]", "", "exec")
    # A collection in a fork would copy every page that holds an object.
    gc.disable()
    gc.freeze()
    os.write(ROUNDS, b"!")
    while os.read(ROUNDS, 1):
        child = os.fork()
        if child == 0:
            try:
                become_orphan(os.getpid())
                run_test(preloaded)
            finally:
                os._exit(1)
        os.waitpid(child, 0)


main()
