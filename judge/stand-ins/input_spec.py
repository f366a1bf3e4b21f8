"""Exits with 42 if standard input obeys the problem's input spec, in its canonical form.

Nemo Judge writes this into a package, so that other judges validate as it does.
"""

import json
import re
import sys

SPEC = json.loads("{}")

VALID, INVALID = 42, 43
INTEGER_BITS = {"int": 31, "long": 63}
PYTHON_TYPES = {"int": [int], "long": [int], "float": [int, float], "bool": [bool], "string": [str]}

# The sizes that the input has fixed so far, by name.
sizes = {}


def require(condition, complaint):
    if not condition:
        raise ValueError(complaint)


def scalar_of(parameter):
    return parameter["type"].replace("[]", "")


def check_range(number, bounds, what):
    # A bound beyond 2^53 is a string of digits.
    least, greatest = (bounds.get(end, number) for end in ("min", "max"))
    least, greatest = (int(end) if isinstance(end, str) else end for end in (least, greatest))
    require(least <= number <= greatest, f"{what} is {number}, which is out of range")
    if bounds.get("powerOfTwo"):
        is_power = number == int(number) and re.fullmatch("0b10*", bin(int(number)))
        require(is_power, f"{what} is {number}, which is no power of two")


def check_length(length, extent, name):
    if not isinstance(extent, str):
        check_range(length, extent, f"the length of {name}")
    elif extent in sizes:
        require(length == sizes[extent], f"the length of {name} is {length}, and not {extent}")
    else:
        check_range(length, SPEC["sizes"][extent], f"the length of {name}")
        sizes[extent] = length


def check(value, parameter, extents):
    name, scalar = parameter["name"], scalar_of(parameter)
    if extents:
        require(isinstance(value, list), f"{name} must be {parameter['type']}")
        check_length(len(value), extents[0], name)
        for item in value:
            check(item, parameter, extents[1:])
        return
    require(type(value) in PYTHON_TYPES[scalar], f"{name} must be {parameter['type']}")
    if scalar == "string":
        if "length" in parameter:
            check_length(len(value), parameter["length"], name)
        alphabet = parameter.get("alphabet", value)
        require(set(value) <= set(alphabet), f"{name} has a character outside its alphabet")
    elif scalar != "bool":
        check_range(value, parameter, name)
        if scalar in INTEGER_BITS:
            bound = 2 ** INTEGER_BITS[scalar]
            check_range(value, {"min": -bound, "max": bound - 1}, name)
    if parameter["type"] == "int":
        sizes[name] = value


def from_token(token, parameter):
    scalar = scalar_of(parameter)
    require(re.fullmatch(r"\S+", token), "values must be separated by single spaces")
    if scalar == "bool":
        return {"0": False, "1": True}.get(token)
    return token if scalar == "string" else json.loads(token)


def next_line(lines):
    line = next(lines, None)
    require(line is not None, "the input ends too early")
    return line


def read_row(lines, parameter):
    line = next_line(lines)
    return [from_token(token, parameter) for token in line.split(" ")] if line else []


def check_stdin(lines):
    tokens = []
    for parameter in SPEC["parameters"]:
        name, size = parameter["name"], parameter["size"]
        require(bool(tokens) == parameter.get("sameLine", False), f"{name} is on the wrong line")
        if not size:
            tokens = tokens or next_line(lines).split(" ")
            value = from_token(tokens.pop(0), parameter)
        elif len(size) == 2:
            value = [read_row(lines, parameter) for _ in range(sizes[size[0]])]
        elif scalar_of(parameter) == "string":
            value = [from_token(next_line(lines), parameter) for _ in range(sizes[size[0]])]
        else:
            value = read_row(lines, parameter)
        check(value, parameter, size)
    require(not tokens, "the last line has too many values")


def check_input(text):
    require(text[-1:] in ("", "\n") and "\r" not in text, "every line must end in LF")
    if not SPEC["parameters"]:
        return
    lines = iter(text.split("\n")[:-1])
    if SPEC["onStdin"]:
        check_stdin(lines)
    else:
        for parameter in SPEC["parameters"]:
            check(json.loads(next_line(lines)), parameter, parameter["size"])
    require(next(lines, None) is None, "the input has too many lines")


try:
    check_input(sys.stdin.buffer.read().decode())
except ValueError as error:
    print(error, file=sys.stderr)
    sys.exit(INVALID)
sys.exit(VALID)
