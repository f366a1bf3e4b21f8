"""Runs solution.py on input after input, each in a new namespace: see ../../series.ts."""

import io
import os
import sys
import threading
from typing import Optional

sys.path.insert(0, os.path.dirname(__file__))
harness = __import__("harness")

CHANNEL = 6
STDIN_NAMES = (0, "/dev/stdin")


class KeptOpen(io.BytesIO):
    """A solution may close standard output, and its text is still wanted."""

    def close(self) -> None:
        pass


def open_stdin_or_file(file: object, mode: str = "r", *others: object, **options: object) -> object:
    if file not in STDIN_NAMES:
        return open(file, mode, *others, **options)
    return sys.stdin.buffer if "b" in mode else sys.stdin


def answer(code: object, given: bytes, signature: list, preloaded: dict) -> Optional[bytes]:
    output = KeptOpen()
    sys.stdin = io.TextIOWrapper(io.BytesIO(b"" if signature else given), encoding="utf-8")
    sys.stdout = printed = io.TextIOWrapper(output, encoding="utf-8")
    sys.setrecursionlimit(harness.RECURSION_LIMIT)
    try:
        if signature:
            values = harness.unpack(given, signature)
            namespace = harness.load(code, "solution", preloaded)
            return harness.call_function(namespace, preloaded, values, signature).encode()
        harness.load(code, "__main__", {"open": open_stdin_or_file})
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()
    except SystemExit as request:
        if request.code or signature:
            return None
    except BaseException:
        return None
    if not printed.closed:
        printed.flush()
    return output.getvalue()


def main() -> None:
    signature = harness.read_signature()
    preloaded = harness.preloaded_names() if signature else {}
    code = harness.compile_source()
    sys.stderr = open(os.devnull, "w")
    with open(CHANNEL, "rb") as requests, open(CHANNEL, "wb", closefd=False) as replies:
        while header := requests.read(4):
            reply = answer(code, requests.read(int.from_bytes(header, "little")), signature, preloaded)
            size = -1 if reply is None else len(reply)
            replies.write(size.to_bytes(4, "little", signed=True) + (reply or b""))
            replies.flush()


main()
