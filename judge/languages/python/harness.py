"""Runs a learner's solution.py inside the sandbox. Usage: harness.py check|run [ARGUMENT...]

The signature, the packed arguments and the report are described in ../../harness-protocol.ts.
"""

import builtins
import os
import sys
from _json import encode_basestring_ascii as quote  # json itself takes longer than most tests

FILE_NAME = "solution.py"
REPORT, ARGUMENTS, START = 3, 4, 5
RECURSION_LIMIT = 200_000
PACKED_FORMATS = {"int": ("i", 4), "long": ("q", 8), "float": ("d", 8), "bool": ("?", 1)}
PRELOADED_MODULES = ("typing", "collections", "itertools", "math", "heapq", "bisect", "functools")


class Unpacker:
    def __init__(self, packed: bytes) -> None:
        self.rest = memoryview(packed)

    def take(self, size: int) -> memoryview:
        taken, self.rest = self.rest[:size], self.rest[size:]
        return taken

    def numbers(self, scalar: str, count: int) -> list:
        code, size = PACKED_FORMATS[scalar]
        return self.take(size * count).cast(code).tolist()

    def read(self, kind: str) -> object:
        if kind in PACKED_FORMATS:
            return self.numbers(kind, 1)[0]
        (length,) = self.numbers("int", 1)
        if kind == "string":
            return str(self.take(length), "utf-8")
        element = kind[:-2]
        if element in PACKED_FORMATS:
            return self.numbers(element, length)
        return [self.read(element) for _ in range(length)]


def format_value(value: object, levels: int, parents: tuple = ()) -> str:
    if hasattr(value, "tolist"):  # numpy's arrays and scalars
        value = value.tolist()
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        return int.__repr__(value) if value.bit_length() < 4096 else "<huge integer>"
    if isinstance(value, float):
        text = float.__repr__(value)
        return {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}.get(text, text)
    if isinstance(value, str):
        return quote(value)
    if value is None:
        return "None"
    if not isinstance(value, (list, tuple)):
        name = type(value).__name__
        return f"<{name if name.isascii() and name.isidentifier() else 'object':.40}>"
    if any(value is parent for parent in parents):
        return "<cyclic array>"
    if levels == 0:
        return "<array>"
    parents = (*parents, value)
    return "[" + ",".join([format_value(item, levels - 1, parents) for item in value]) + "]"


def preloaded_names() -> dict:
    """What other judges let a function use without importing it."""
    names = {"sys": sys}
    for module in map(__import__, PRELOADED_MODULES):
        for name in getattr(module, "__all__", dir(module)):
            if not name.startswith("_") and not hasattr(builtins, name):
                names[name] = getattr(module, name)
        names[module.__name__] = module
    return names


def read_signature() -> list:
    return os.environ.get("NEMO_SIGNATURE", "").split()


def unpack(packed: bytes, signature: list) -> list:
    unpacker = Unpacker(packed)
    return [unpacker.read(kind) for kind in signature[3:]]


def compile_source() -> object:
    with open(FILE_NAME, encoding="utf-8") as file:
        return compile(file.read(), FILE_NAME, "exec")


def signal_start() -> None:
    os.write(START, b"!")
    os.read(START, 1)
    os.close(START)


def load(code: object, module_name: str, names: dict) -> dict:
    module = sys.modules[module_name] = type(sys)(module_name)
    vars(module).update(names, __file__=FILE_NAME)
    exec(code, vars(module))
    return vars(module)


def find_entry(namespace: dict, name: str, preloaded: dict) -> object:
    solution = namespace.get("Solution")
    if isinstance(solution, type) and hasattr(solution, name):
        return getattr(solution(), name)
    entry = namespace.get(name)
    return None if entry is preloaded.get(name) else entry


def call_function(namespace: dict, preloaded: dict, values: list, signature: list) -> str:
    """Returns the report."""
    name, in_place_index, answer_depth = signature[:3]
    entry = find_entry(namespace, name, preloaded)
    if not callable(entry):
        return "missing\n"
    answer, heading = entry(*values), "answer"
    if int(in_place_index) >= 0:
        heading = "answer" if answer is None else "answer returned"
        answer = values[int(in_place_index)]
    return f"{heading}\n{format_value(answer, int(answer_depth) + 1)}\n"


def run_function(signature: list, preloaded: dict) -> None:
    with open(ARGUMENTS, "rb") as file:
        values = unpack(file.read(), signature)
    with open(REPORT, "w", encoding="utf-8") as report:
        signal_start()
        namespace = load(compile_source(), "solution", preloaded)
        report.write(call_function(namespace, preloaded, values, signature))


def print_trace(error: BaseException) -> None:
    """Prints the learner's own frames, innermost last."""
    import traceback

    places = traceback.walk_tb(error.__traceback__)
    own = [(frame, line) for frame, line in places if frame.f_code.co_filename == FILE_NAME]
    frames = traceback.StackSummary.extract(own[-8:]).format()
    message = "".join(traceback.format_exception_only(type(error), error))[:2000]
    print("--- uncaught ---\n", *frames, message, sep="", end="", file=sys.__stderr__)


def main(preloaded: dict) -> None:
    action = sys.argv[1]
    sys.argv[:2] = [FILE_NAME]
    signature = read_signature()
    sys.path.append(os.getcwd())
    try:
        if action == "check":
            compile_source()
            return
        sys.setrecursionlimit(RECURSION_LIMIT)
        if signature:
            run_function(signature, preloaded or preloaded_names())
        else:
            signal_start()
            load(compile_source(), "__main__", {})
    except SystemExit:
        raise
    except BaseException as error:
        print_trace(error)
        sys.exit(1)


if __name__ == "__main__":
    main({})
