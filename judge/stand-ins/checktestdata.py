"""Exits with 42 if standard input obeys the Checktestdata script (`.ctd`) that lies beside this file.

Nemo Judge runs such a validator through this. The script is translated into Python, which then reads the input.
"""

import os
import re
import sys
from fractions import Fraction

VALID, INVALID = 42, 43

TOKEN = re.compile(
    r"""\s+ | \#.* | ( "(?:[^"\\]|\\[\s\S])*" | \d+(?:\.\d*)?(?:[eE][+-]?\d+)?
    | [A-Z]+ | [a-z][a-z0-9]* | [<>=!]= | && | \|\| | \S )""",
    re.VERBOSE,
)
ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", '"': '"', "\\": "\\", "\n": ""}
COMPARISONS = ("<", ">", "<=", ">=", "==", "!=")
# The weakest first. Unlike in C, && and || bind alike.
LEVELS = [("&&", "||"), COMPARISONS, ("+", "-"), ("*", "/", "%")]
OPERATIONS = {"&&": "({} and {})", "||": "({} or {})", "/": "divide({}, {})", "%": "remainder({}, {})"}

INTEGER = re.compile(r"0(?!\d)|-?[1-9]\d*")
FLOAT = re.compile(r"-?(0|[1-9]\d*)(?:\.(\d+))?([eE][+-]?(?:0|[1-9]\d*))?")
BRACKETS = re.compile(r"\\.|\[(\^?)(\]?(?:\[:\w+:\]|[^\]])*)\]", re.DOTALL)
CLASSES = {
    "alpha": "A-Za-z", "upper": "A-Z", "lower": "a-z", "digit": "0-9", "alnum": "A-Za-z0-9",
    "xdigit": "0-9A-Fa-f", "space": r" \t-\r", "blank": r" \t", "punct": r"!-/:-@\[-`{-~",
    "print": " -~", "graph": "!-~", "cntrl": r"\0-\x1f\x7f",
}  # fmt: skip
LOOK_AHEAD = 32


def unescape(escape):
    code = escape[1]
    return chr(int(code, 8)) if code[0] in "01234567" else ESCAPES.get(code, escape[0])


class Translator:
    """Each variable becomes a dictionary from its indexes to its values."""

    def __init__(self, script):
        self.tokens = [token for token in TOKEN.findall(script) if token][::-1]
        self.names = {token for token in self.tokens if token[0].islower()}

    def take(self, *wanted):
        return self.tokens.pop() if self.tokens and self.tokens[-1] in wanted else None

    def expect(self, wanted):
        if not self.take(wanted):
            raise SyntaxError(f"the script needs {wanted} before {' '.join(self.tokens[:-6:-1]) or 'its end'}")

    def listed(self, item, opening="(", closing=")"):
        self.expect(opening)
        items = [item()]
        while self.take(","):
            items.append(item())
        self.expect(closing)
        return items

    def name(self):
        if self.tokens[-1] not in self.names:
            self.expect("a variable")
        return "v_" + self.tokens.pop()

    def variable(self):
        name = self.name()
        indexes = self.listed(self.expression, "[", "]") if self.tokens[-1:] == ["["] else []
        return f"{name}[({''.join(index + ',' for index in indexes)})]"

    def expression(self, level=0):
        if level == len(LEVELS):
            return self.power()
        if level == 1 and self.take("!"):
            return f"(not {self.expression(level)})"
        code = self.expression(level + 1)
        while operator := self.take(*LEVELS[level]):
            code = OPERATIONS.get(operator, f"({{}} {operator} {{}})").format(code, self.expression(level + 1))
        return code

    def power(self):
        if self.take("-"):
            return f"(-{self.power()})"
        code = self.value()
        while self.take("^"):
            code = f"power({code}, {self.power() if self.tokens[-1] == '-' else self.value()})"
        return code

    def value(self):
        token = self.tokens[-1]
        if token == "(":
            return self.listed(self.expression)[0]
        if token in self.names:
            return self.variable()
        self.tokens.pop()
        if token[0] == '"':
            return repr(re.sub(r"\\([0-7]{1,3}|[\s\S])", unescape, token[1:-1]))
        if token[0].isdigit():
            return str(int(token)) if token.isdigit() else f"Fraction('{token}')"
        if token == "ISEOF":
            return "data.is_at_end()"
        if token == "UNIQUE":
            return f"are_unique({', '.join(self.listed(self.name))})"
        if token == "INARRAY":
            value, array = self.listed(self.expression)
            return f"({value} in {array.partition('[')[0]}.values())"
        if token in ("STRLEN", "MATCH"):
            return f"{'len' if token == 'STRLEN' else 'data.is_at_any'}({self.listed(self.expression)[0]})"
        raise SyntaxError(f"the script has {token} in place of a value")

    def argument(self):
        option = self.take("FIXED", "SCIENTIFIC")
        return repr(option) if option else self.expression()

    def assignment(self):
        variable = self.variable()
        self.expect("=")
        return f"{variable} = {self.expression()}"

    def reading(self, method, count):
        """`count` arguments come before the variable, and an option may follow it."""
        arguments = self.listed(self.argument)
        target = arguments.pop(count) + " = " if len(arguments) > count else ""
        return [f"{target}data.{method}({', '.join(arguments)})"]

    def loop(self, word):
        self.expect("(")
        counter = "_"
        if word.endswith("I"):
            counter = self.variable()
            self.expect(",")
        limit = self.expression()
        separator = self.command() if self.take(",") else ["pass"]
        self.expect(")")
        own, body = f"round{len(self.tokens)}", self.commands()
        self.expect("END")
        if word.startswith("REP"):
            start, test = [f"{own}_limit = count_of({limit})"], f"{own} < {own}_limit"
        else:
            start, test = [], limit
        step = [f"if {own}:", *indented(separator), *body, f"{counter} = {own} = {own} + 1"]
        return [*start, f"{counter} = {own} = 0", f"while {test}:", *indented(step)]

    def command(self):
        word = self.tokens.pop()
        if word in ("SPACE", "NEWLINE"):
            return ["data.string(' ')" if word == "SPACE" else r"data.string('\n')"]
        if word == "EOF":
            return ["data.end()"]
        readings = {"INT": 2, "FLOAT": 2, "FLOATP": 4, "STRING": 1, "REGEX": 1}
        if word in readings:
            return self.reading(word.lower(), readings[word])
        if word == "ASSERT":
            return [f"data.require({self.listed(self.expression)[0]}, 'an assertion fails')"]
        if word == "SET":
            return self.listed(self.assignment)
        if word == "UNSET":
            return [f"{name}.clear()" for name in self.listed(self.name)]
        if word in ("REP", "REPI", "WHILE", "WHILEI"):
            return self.loop(word)
        if word != "IF":
            raise SyntaxError(f"the script has {word} in place of a command")
        code = [f"if {self.listed(self.expression)[0]}:", *indented(self.commands())]
        if self.take("ELSE"):
            code += ["else:", *indented(self.commands())]
        self.expect("END")
        return code

    def commands(self):
        code = ["pass"]
        while self.tokens and self.tokens[-1] not in ("END", "ELSE"):
            code += self.command()
        return code

    def program(self):
        code = self.commands()
        if self.tokens:
            raise SyntaxError(f"the script has an {self.tokens[-1]} too many")
        return "\n".join([*(f"v_{name} = {{}}" for name in self.names), *code, "data.end()"])


def indented(code):
    return [" " + line for line in code]


def divide(one, other):
    quotient = Fraction(one, other)
    return int(quotient) if type(one) is type(other) is int else quotient


def remainder(one, other):
    return one - other * int(Fraction(one, other))


def count_of(number):
    if type(number) is not int or number < 0:
        raise ValueError(f"{number} cannot be a count or an exponent")
    return number


def power(base, exponent):
    return base ** count_of(exponent)


def are_unique(first, *others):
    if any(other.keys() != first.keys() for other in others):
        return False
    return len({(value, *(other[index] for other in others)) for index, value in first.items()}) == len(first)


def from_posix(brackets):
    """Between brackets, a POSIX expression has named classes and no escapes."""
    if brackets[2] is None:
        return brackets[0]
    inside = re.sub(r"\[:(\w+):\]|[\\\[\]]", lambda part: CLASSES.get(part[1], "\\" + part[0]), brackets[2])
    return f"[{brackets[1]}{inside}]"


class Data:
    def __init__(self, text):
        self.text, self.at, self.patterns = text, 0, {}

    def require(self, condition, complaint):
        if not condition:
            raise ValueError(complaint)

    def is_at_end(self):
        return self.at == len(self.text)

    def is_at_any(self, characters):
        return not self.is_at_end() and self.text[self.at] in characters

    def end(self):
        self.require(self.is_at_end(), "the input should end")

    def string(self, wanted):
        if not self.text.startswith(wanted, self.at):
            raise ValueError(f"{wanted!r} is expected")
        self.at += len(wanted)

    def match(self, pattern, what):
        found = pattern.match(self.text, self.at)
        if not found:
            raise ValueError(f"{what} is expected")
        self.at = found.end()
        return found

    def within(self, number, least, greatest):
        if not least <= number <= greatest:
            raise ValueError(f"a number is not from {least} to {greatest}")
        return number

    def int(self, least, greatest):
        return self.within(int(self.match(INTEGER, "an integer")[0]), least, greatest)

    def float(self, least, greatest, option=None):
        return self.floatp(least, greatest, 0, None, option)

    def floatp(self, least, greatest, fewest_decimals, most_decimals, option=None):
        found = self.match(FLOAT, "a number")
        whole, decimals, exponent = found.groups("")
        self.require(option != ("FIXED" if exponent else "SCIENTIFIC"), f"a number is not {option}")
        if most_decimals is not None:
            self.require(count_of(fewest_decimals) <= len(decimals) <= most_decimals, "a number has other decimals")
            self.require(not exponent or len(whole) == 1 and whole != "0", "a number is not normalised")
        return self.within(Fraction(found[0]), least, greatest)

    def regex(self, source):
        if source not in self.patterns:
            self.patterns[source] = re.compile(BRACKETS.sub(from_posix, source), re.DOTALL)
        pattern, start = self.patterns[source], self.at
        self.match(pattern, repr(source))
        # Of `1|10`, Python takes the first that matches, and POSIX the longest.
        ends = range(min(self.at + LOOK_AHEAD, len(self.text)), self.at, -1) if "|" in source else []
        self.at = next((end for end in ends if pattern.fullmatch(self.text, start, end)), self.at)
        return self.text[start : self.at]


def main():
    folder = os.path.dirname(os.path.abspath(__file__))
    [name] = [name for name in os.listdir(folder) if name.endswith(".ctd")]
    with open(os.path.join(folder, name), encoding="latin-1") as script:
        program = Translator(script.read()).program()
    data = Data(sys.stdin.buffer.read().decode("latin-1"))
    try:
        exec(program, {**globals(), "data": data})
    except (ValueError, KeyError, ZeroDivisionError) as error:
        complaint = "a variable has no value" if isinstance(error, KeyError) else error
        print(f"line {data.text.count(chr(10), 0, data.at) + 1}: {complaint}", file=sys.stderr)
        return INVALID
    return VALID


sys.exit(main())
