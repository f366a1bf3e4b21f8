"""Accepts the answer's text, but for spaces at line ends and blank lines at the end.

Nemo Judge writes this into a package, so that other judges compare as it does.
"""

import sys

ACCEPTED, REJECTED = 42, 43


def significant_lines(text):
    return [line.rstrip(b" \r") for line in text.rstrip(b" \r\n").split(b"\n")]


with open(sys.argv[2], "rb") as answer:
    is_same = significant_lines(sys.stdin.buffer.read()) == significant_lines(answer.read())
sys.exit(ACCEPTED if is_same else REJECTED)
