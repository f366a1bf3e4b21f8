"""Runs a learner's solution.py inside the sandbox. Usage: harness.py check|run [ARGUMENT...]

The signature, the packed arguments and the report are described in ../harness-protocol.ts.
"""

import os
import sys
from _json import encode_basestring_ascii as quote  # json itself takes longer than most tests

FILE_NAME = "solution.py"
PROVIDED_FILE = "provided-names"
REPORT, ARGUMENTS, START, ROUNDS = 3, 4, 5, 6
# Endless recursion then ends as an error before it has filled the memory.
CALLS_PER_STACK_MB = 2500
PACKED_FORMATS = {"int": ("i", 4), "long": ("q", 8), "float": ("d", 8), "bool": ("?", 1)}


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


def provided_names() -> dict:
    """What the function may use without importing it: see provided.py."""
    names = {}
    with open(PROVIDED_FILE, encoding="utf-8") as file:
        for name, module_name in map(str.split, file):
            module = __import__(module_name)
            names[name] = module if name == module_name else getattr(module, name)
    return names


def may_recurse(code: object, enclosing: tuple = ()) -> bool:
    enclosing = (*enclosing, code.co_name)
    signs = {*enclosing, "cache", "lru_cache", "setrecursionlimit"}
    inner = [constant for constant in code.co_consts if isinstance(constant, type(code))]
    mentions_one = not signs.isdisjoint(code.co_names + code.co_freevars)
    return mentions_one or any(may_recurse(each, enclosing) for each in inner)


def lift_cap_on_recursion_through_c(code: object) -> None:
    """Python 3.12 and 3.13 end a recursion through C, as with @cache or max(), after a few thousand
    calls, however large the stack. No setting changes that, but the count is a field of the thread's
    state, and in both versions it follows the ordinary recursion limit. Other programs keep the cap,
    since 3.13 also relies on it to free a long linked list in little stack."""
    if sys.version_info[:2] not in ((3, 12), (3, 13)) or not may_recurse(code):
        return
    import ctypes
    import threading

    get_state = ctypes.pythonapi["PyThreadState_Get"]
    get_state.restype = ctypes.POINTER(ctypes.c_int)

    def lift(*_event: object) -> None:
        sys.setprofile(None)
        state = get_state()
        limit_index = 8 if sys.version_info.minor == 12 else 12
        if state[limit_index] == sys.getrecursionlimit():
            state[limit_index + 1] = 100_000_000

    lift()
    threading.setprofile(lift)


def compile_source() -> object:
    with open(FILE_NAME, encoding="utf-8") as file:
        return compile(file.read(), FILE_NAME, "exec")


def wait_for_input(exit_code: int = 0) -> None:
    os.write(ROUNDS, bytes([exit_code]))
    os.read(ROUNDS, 1)


def signal_start() -> None:
    os.write(START, b"!")
    os.read(START, 1)
    os.close(START)


def load(code: object, module_name: str, names: dict) -> dict:
    module = sys.modules[module_name] = type(sys)(module_name)
    vars(module).update(names, __file__=FILE_NAME)
    lift_cap_on_recursion_through_c(code)
    exec(code, vars(module))
    return vars(module)


def find_entry(namespace: dict, name: str, provided: dict) -> object:
    solution = namespace.get("Solution")
    if isinstance(solution, type) and hasattr(solution, name):
        return getattr(solution(), name)
    entry = namespace.get(name)
    return None if entry is provided.get(name) else entry


def call_function(namespace: dict, provided: dict, values: list, signature: list) -> str:
    """Returns the report."""
    name, in_place_index, answer_type = signature[:3]
    entry = find_entry(namespace, name, provided)
    if not callable(entry):
        return "missing\n"
    answer, heading = entry(*values), "answer"
    if int(in_place_index) >= 0:
        heading = "answer" if answer is None else "answer returned"
        answer = values[int(in_place_index)]
    return f"{heading}\n{format_value(answer, answer_type.count('[') + 1)}\n"


def run(get_code: object, signal_start: object) -> None:
    sys.setrecursionlimit(int(os.environ["NEMO_STACK_MB"]) * CALLS_PER_STACK_MB)
    signature = os.environ.get("NEMO_SIGNATURE", "").split()
    if not signature:
        signal_start()
        load(get_code(), "__main__", {})
        return
    provided = provided_names()
    with open(ARGUMENTS, "rb", closefd=False) as file:
        unpacker = Unpacker(file.read())
    values = [unpacker.read(kind) for kind in signature[3:]]
    del unpacker
    with open(REPORT, "w", encoding="utf-8", closefd=False) as report:
        signal_start()
        namespace = load(get_code(), "solution", provided)
        report.write(call_function(namespace, provided, values, signature))


def print_trace(error: BaseException) -> None:
    """Prints the learner's own frames, innermost last."""
    import collections
    import traceback

    places = traceback.walk_tb(error.__traceback__)
    own = ((frame, line) for frame, line in places if frame.f_code.co_filename == FILE_NAME)
    frames = traceback.StackSummary.extract(collections.deque(own, maxlen=8)).format()
    message = "".join(traceback.format_exception_only(type(error), error))[:2000]
    print("--- uncaught ---\n", *frames, message, sep="", end="", file=sys.__stderr__)


def main() -> None:
    action = sys.argv[1]
    sys.argv[:2] = [FILE_NAME]
    if os.environ.pop("NEMO_AHEAD", None):
        wait_for_input()
        os.close(ROUNDS)
    sys.path.append(os.getcwd())
    try:
        if action == "check":
            compile_source()
        else:
            run(compile_source, signal_start)
    except SystemExit:
        raise
    except BaseException as error:
        print_trace(error)
        sys.exit(1)


if __name__ == "__main__":
    main()
