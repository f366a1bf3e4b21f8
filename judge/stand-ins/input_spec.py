"""Exits with 42 if standard input obeys the problem's input spec, in its canonical form.

Nemo Judge writes this into a package, so that other judges validate as it does.
"""

import json
import re
import sys
from collections import ChainMap, Counter, defaultdict

# `input` is the spec as a tree of structures. A bound beyond 2^53 is a string of digits.
SPEC = json.loads("{}")

VALID, INVALID = 42, 43
SCALAR_TYPES = {"int": [int], "long": [int], "float": [int, float], "bool": [bool], "char": [str], "string": [str]}
NUMBERS = ("int", "long", "float")
SPACING = {"any": r"[\s\S]*", "word": r"\S+", "line": r"\S(.*\S)?"}


def require(condition, complaint):
    if not condition:
        raise ValueError(complaint)


# A scope holds the numbers that the input has fixed, by name. A shared size is None until an array has it.
def scope_of(structure, outer):
    return outer.new_child(dict.fromkeys(structure["sizes"]))


def value_of(reference, scope):
    number = reference and scope.get(reference["name"])
    return None if number is None else number + reference["offset"]


def length_of(size, scope):
    """None if it is still free."""
    if "equals" in size:
        return value_of(size["equals"], scope)
    return size["min"] if size["min"] == size["max"] else None


def check_number(number, bounds, scope, what):
    least, greatest = (int(end) if isinstance(end, str) else end for end in (bounds["min"], bounds["max"]))
    at_least, at_most = (value_of(bounds.get(end), scope) for end in ("atLeast", "atMost"))
    is_within = (at_least is None or at_least <= number) and (at_most is None or number <= at_most)
    require(is_within and least <= number <= greatest, f"{what} is {number}, which is out of range")
    if bounds.get("powerOfTwo"):
        is_power = number == int(number) and re.fullmatch("0b10*", bin(int(number)))
        require(is_power, f"{what} is {number}, which is no power of two")


def check_size(length, size, scope, name):
    expected = length_of(size, scope)
    if expected is not None:
        require(length == expected, f"the length of {name} is {length}, and not {expected}")
        return
    check_number(length, size, scope, f"the length of {name}")
    shared = size.get("equals")
    for numbers in scope.maps:
        if shared and shared["name"] in numbers:
            numbers[shared["name"]] = length - shared["offset"]
            return


def key_of(value):
    """Texts compare by their UTF-16 units."""
    if isinstance(value, list):
        return tuple(map(key_of, value))
    return value.encode("utf-16-be") if isinstance(value, str) else value


def check_arrangement(items, structure, name):
    order, distinct = structure.get("order"), structure.get("distinct")
    keys = [key_of(item) for item in items] if order or distinct else []
    require(not order or keys == sorted(keys, reverse=order == "descending"), f"{name} is not {order}")
    require(not distinct or len(set(keys)) == len(keys), f"{name} has a value twice")


def check_text(text, structure, scope, name):
    is_character = structure["kind"] == "char"
    require(len(text) == 1 or not is_character, f"{name} must be one character")
    if "size" in structure:
        check_size(len(text), structure["size"], scope, name)
    if "alphabet" in structure:
        is_allowed = set(text) <= set(structure["alphabet"])
    else:
        is_allowed = not re.search(r"[^\x01-\x7f]" if is_character else r"[\0\ud800-\udfff]", text)
    require(is_allowed, f"{name} has a character outside its alphabet")
    require(re.fullmatch(SPACING[structure["spacing"]], text), f"{name} is empty, or has white space")
    check_arrangement(text, structure, name)


def count_joins(edges):
    """How many of the edges join two parts of the graph."""
    parents = {}

    def root_of(node):
        while node in parents:
            parents[node] = parents.get(parents[node], parents[node])
            node = parents[node]
        return node

    for edge in edges:
        one, other = map(root_of, edge)
        if one != other:
            parents[one] = other
    return len(parents)


def has_directed_cycle(edges):
    targets, entering = defaultdict(list), Counter(end for _, end in edges)
    for start, end in edges:
        targets[start].append(end)
    free = [node for node in targets if not entering[node]]
    for node in free:
        for end in targets[node]:
            entering[end] -= 1
            if not entering[end]:
                free.append(end)
    return any(entering.values())


def check_graph(rows, graph, scope, name):
    edges = [tuple(row[:2] if graph["directed"] else sorted(row[:2])) for row in rows]
    joins = count_joins(edges)
    if graph["simple"]:
        require(all(start != end for start, end in edges), f"{name} has a loop")
        require(len(set(edges)) == len(edges), f"{name} has an edge twice")
    if graph["acyclic"]:
        has_cycle = has_directed_cycle(edges) if graph["directed"] else joins < len(edges)
        require(not has_cycle, f"{name} has a cycle")
    if graph["connected"]:
        require(joins >= (length_of(graph["nodes"], scope) or 0) - 1, f"{name} is not connected")


def check_tree(level_order, structure, scope, name):
    require(level_order[-1:] != [None], f"{name} ends in null")
    # What the value in each place of a search tree must lie between.
    places = [(float("-inf"), float("inf"))]
    for index, value in enumerate(level_order):
        require(index < len(places), f"{name} has a node with no parent")
        if value is not None:
            check(value, structure["item"], scope, name)
            low, high = places[index]
            require(low < value < high or not structure["isSearchTree"], f"{name} is no search tree")
            places += [(low, value), (value, high)]
    values = [value for value in level_order if value is not None]
    check_size(len(values), structure["size"], scope, name)
    check_arrangement(values, structure, name)


def check_fields(structure, outer, values_in):
    """`values_in(scope)` yields a value for each field, and may use what the earlier ones fixed."""
    scope, fields, values = scope_of(structure, outer), structure["fields"], []
    for field, value in zip(fields, values_in(scope)):
        check(value, field["structure"], scope, field["name"])
        if field["structure"]["kind"] in NUMBERS:
            scope[field["name"]] = value
        values.append(value)
    # A field can speak of a later one: through a shared size, or as a graph's number of nodes.
    for field, value in zip(fields, values):
        if structure["sizes"] or "graph" in field["structure"]:
            check(value, field["structure"], scope, field["name"])
    return values


def option_of(choice, words):
    found = [option["tuple"] for option in choice["options"] if [option["word"]] == words[:1]]
    require(found, f"{words[:1]} is no call or command")
    return found[0]


def check(value, structure, scope, name):
    kind = structure["kind"]
    require(type(value) in SCALAR_TYPES.get(kind, [list]), f"{name} must be of the type {kind}")
    if kind in NUMBERS:
        check_number(value, structure, scope, name)
    elif kind in ("char", "string"):
        check_text(value, structure, scope, name)
    elif kind in ("array", "list"):
        check_size(len(value), structure["size"], scope, name)
        for item in value:
            check(item, structure["item"], scope, name)
        check_arrangement(value, structure, name)
        if "graph" in structure:
            check_graph(value, structure["graph"], scope, name)
    elif kind == "tree":
        check_tree(value, structure, scope, name)
    elif kind == "tuple":
        require(len(value) == len(structure["fields"]), f"{name} has the wrong number of values")
        check_fields(structure, scope, lambda _: value)
        check_arrangement(value, structure, name)
    elif kind == "choice":
        check(value[1:], option_of(structure, value), scope, value[0])


def from_word(word, structure):
    require(re.fullmatch(r"\S+", word), "values must be separated by single spaces")
    if structure["kind"] == "bool":
        return {"0": False, "1": True}.get(word)
    return word if structure["kind"] in ("char", "string") else json.loads(word)


def from_words(words, fields):
    require(len(words) == len(fields), f"a line has {len(words)} values, and not {len(fields)}")
    return [from_word(word, field["structure"]) for word, field in zip(words, fields)]


def from_line(line, structure):
    kind, words = structure["kind"], line.split(" ") if line else []
    if kind == "tuple":
        return from_words(words, structure["fields"])
    if kind == "choice":
        return words[:1] + from_words(words[1:], option_of(structure, words)["fields"])
    if kind != "array":
        return line if structure.get("spacing") == "line" else from_word(line, structure)
    if structure["ending"]["by"] == "stated":
        require(words[:1] == [str(len(words) - 1)], "a row does not begin with its length")
        del words[0]
    return [from_word(word, structure["item"]) for word in words]


class Lines:
    def __init__(self, text):
        self.left = text.split("\n")[-2::-1] if text else []

    def take(self):
        require(self.left, "the input ends too early")
        return self.left.pop()

    def read_fields(self, fields, scope):
        groups = []
        for field in fields:
            groups += [] if field.get("sameLine") else [[]]
            groups[-1].append(field)
        for group in groups:
            if len(group) == 1:
                yield self.read(group[0]["structure"], scope)
            else:
                yield from from_words(self.take().split(" "), group)

    def read_items(self, sequence, scope):
        ending, items = sequence["ending"], []
        if ending["by"] in ("size", "stated"):
            count = length_of(sequence["size"], scope) if ending["by"] == "size" else json.loads(self.take())
            require(type(count) is int and count >= 0, "a count of lines is expected")
            return [self.read(sequence["item"], scope) for _ in range(count)]
        while self.left and " ".join(self.left[-1].split()) != ending.get("line"):
            items.append(self.read(sequence["item"], scope))
        require(ending["by"] == "end" or self.take() == ending["line"], "the last line has other spaces")
        return items

    def read(self, structure, scope):
        if structure.get("role") == "parameters":
            return check_fields(structure, scope, lambda own: self.read_fields(structure["fields"], own))
        if structure["kind"] == "array" and not structure["isOneLine"]:
            return self.read_items(structure, scope)
        return from_line(self.take(), structure)


def read_calls(lines):
    """The constructor's arguments, and then the calls."""
    names, lists = json.loads(lines.take()), json.loads(lines.take())
    is_paired = type(names) is type(lists) is list and len(names) == len(lists)
    require(is_paired and all(type(each) is list for each in lists), "each call needs a list of arguments")
    require(names[:1] == [SPEC["name"]], f"the first call must be {SPEC['name']}")
    return [*lists[0], [[name, *arguments] for name, arguments in zip(names[1:], lists[1:])]]


def check_input(text):
    require(text[-1:] in ("", "\n") and "\r" not in text, "every line must end in LF")
    structure, lines = SPEC["input"], Lines(text)
    if not structure["fields"]:
        return
    if SPEC["mode"] == "stdin":
        lines.read(structure, ChainMap())
    elif SPEC["mode"] == "class":
        check(read_calls(lines), structure, ChainMap(), SPEC["name"])
    else:
        check([json.loads(lines.take()) for _ in structure["fields"]], structure, ChainMap(), "the input")
    require(not lines.left, "the input has too many lines")


def main():
    try:
        check_input(sys.stdin.buffer.read().decode())
    except ValueError as error:
        print(error, file=sys.stderr)
        return INVALID
    return VALID


if __name__ == "__main__":
    sys.exit(main())
