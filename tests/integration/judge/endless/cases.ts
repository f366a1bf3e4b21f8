// The input picks a case, in the order of `expected`. That has the kind of note and a part of its text, or null.

const python = {
  source: `import itertools, random, sys
class Node:
    def __init__(self, value):
        self.value, self.next = value, self
def search():
    a, lo, hi = [1, 3], 0, 1
    while lo < hi:  # a binary search
        mid = (lo + hi) // 2
        if a[mid] < 3:
            lo = mid
        else:
            hi = mid
def collatz():
    n, steps = 4, 0
    while n != 0:  # a cycle beside a counter
        n = n // 2 if n % 2 == 0 else 3 * n + 1
        steps += 1
def backwards():
    i, n, evens = 0, 3, 0
    while i < n:  # a step the wrong way
        if i % 2 == 0:
            evens += 1
        i -= 1
def outer():
    n, total = 1, 0
    while n > 0:  # an outer loop
        j = 0
        while j < 30:
            total += j
            j += 1
def inner():
    for row in range(50):
        j = 0
        while j < row // 20:  # an inner loop
            print(row, end=" ")
def ring():
    node, other = Node(1), Node(2)
    node.next, other.next = other, node
    while node:  # a ring of nodes
        node = node.next
def reader():
    while True:  # a read after the end
        if sys.stdin.readline() == "0\\n":
            break
def appends():
    a = [1]
    for x in a:  # a list that grows under its loop
        a.append(x)
def root():
    i = 0
    while True:  # an exit that is never taken
        i += 1
        if i * i == 2:
            break
def same(n):
    return same(n // 10)  # the same arguments
def visit(v):
    for w in [[1], [0]][v]:
        visit(w)  # a search with no marks
def down(n):
    return 1 if n == 0 else down(n - 2)  # a base that is stepped over
def deep(n):
    return 0 if n == 0 else 1 + deep(n - 1)  # a finite recursion
def flag():
    k, done = 0, False
    while not done:  # a flag that waits for a counter
        k += 1
        big = k // 10**9
        if big:
            done = True
def counted():
    i = 0
    while i * i < 10**18:
        i += 1
def thrown():
    height, speed = 1, 10**9
    while height > 0:  # what rises and will fall
        height += speed
        speed -= 1
def hidden():
    left = itertools.repeat(1, 10**9)
    while next(left, 0):
        pass
def each():
    for x in itertools.repeat(0, 10**9):
        pass
def chance():
    while random.random() > 1e-12:
        pass
ticks = 0
def is_due():
    global ticks
    ticks += 1
    return ticks > 10**9
def called():
    while not is_due():  # a counter in a function
        pass
def long_inner():
    while True:
        for j in range(10**9):
            pass
def tick():
    global ticks
    ticks += 1
    if ticks > 10**9:
        sys.exit()
def exits_within():
    while True:  # an exit in a function
        tick()
def caught():
    left = itertools.repeat(1, 10**9)
    try:
        while True:
            next(left)
    except StopIteration:
        pass
def no_way_out():
    while True:  # no way out
        pass
def past_the_end():
    a, i = [1] * 300000, 0
    while True:  # an index that will raise
        try:
            last = a[i]
            i += 1
        except IndexError:
            break
def towns():
    a, b = 100.0, 1000
    while a < b:  # what will catch up
        a *= 1.000001
        b += 1
def countdown(left):
    def has_more():
        nonlocal left
        left -= 1
        return left > 0
    return has_more
def closure():
    more = countdown(10**9)
    while more():
        pass
def short_circuit():
    i = 0
    while True:  # an exit with no branch
        i += 1
        i > 10**9 and sys.exit()
def letters(text, i):
    if i == len(text):
        return 0
    return 1 + letters(text, i + 1)  # a base at the end of a string
def cells(side, i):
    return 0 if i == side * side else 1 + cells(side, i + 1)  # a base at a product
def alias():
    g = [[0] for _ in range(300)]
    row = g[250]
    while g[250][0] < 10**9:
        row[0] += 1
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)
[search, collatz, backwards, outer, inner, ring, reader, appends, root, lambda: same(12), lambda: visit(0),
 lambda: down(1), lambda: deep(10**8), flag, counted, thrown, hidden, each, chance, called, long_inner,
 lambda: fib(60), exits_within, caught, no_way_out, past_the_end, towns, closure, short_circuit,
 lambda: letters("ab" * 10**5, 0), lambda: cells(10**4, 0), alias][int(input())]()`,
  expected: {
    'a binary search': ['repeats', 'lo = 0, hi = 1'],
    'a cycle beside a counter': ['cycles', /n = (\d) → \d → \d → \1/],
    'a step the wrong way': ['recedes', 'i = 0 → -1 → -2 → …'],
    'an outer loop': ['stalls', 'n = 1'],
    'an inner loop': ['repeats', 'j = 0, row = 20'],
    'a ring of nodes': ['cycles', 'node = {value:'],
    'a read after the end': ['reads'],
    'a list that grows under its loop': ['outgrows', 'a: [×2] → [×3]'],
    'an exit that is never taken': ['lasts', 'i = 0 → 1 → 2 → …'],
    'the same arguments': ['sameCall', 'n = 0'],
    'a search with no marks': ['callsCycle', /v = (\d) → \d → \1/],
    'a base that is stepped over': ['callsRecede', 'n = 1 → -1 → -3 → …'],
    'a finite recursion': ['deep', 'n = 100000000 → 99999999'],
    'a flag that waits for a counter': ['lasts', 'k = 0 → 1'],
    'a counted loop': null,
    'what rises and will fall': ['lasts'],
    'an iterator': null,
    'a loop over equal items': null,
    chance: null,
    'a counter in a function': ['lasts', 'ticks = 0 → 1'],
    'a long loop within an endless one': null,
    'an exponential recursion': null,
    'an exit in a function': ['lasts'],
    'an exception that ends it': null,
    'no way out': ['unconditional'],
    'an index that will raise': ['lasts'],
    'what will catch up': ['lasts'],
    'a counter in a closure': null,
    'an exit with no branch': ['lasts'],
    'a base at the end of a string': ['deep'],
    'a base at a product': ['deep'],
    'a write through an alias, beyond what is recorded': null,
  },
};

/** In the syntax that C, Java and JavaScript share. Each is the body of a function. */
const BRACED = {
  'a binary search': [
    `int lo = 0, hi = 1;
    while (lo < hi) { // a binary search
      int mid = (lo + hi) >> 1;
      if (mid < 5) lo = mid;
      else hi = mid;
    }
    total = lo;`,
    ['repeats', 'lo = 0, hi = 1'],
  ],
  'a step the wrong way': [
    `for (int i = 0; i < 3; i--) { // a step the wrong way
      if (i % 7 == 0) total++;
    }`,
    ['recedes', 'i = 0 → -1 → -2 → …'],
  ],
  'the wrong counter': [
    `for (int i = 0; i < 3; i++)
      for (int j = 0; j < 3; i++) // the wrong counter
        total += i;`,
    ['stalls', 'j = 0'],
  ],
  'a stray semicolon': [
    `int n = 3;
    while (n > 0); // a stray semicolon
    { n--; }`,
    ['repeats', 'n = 3'],
  ],
  'a do loop': [
    `int n = 1;
    do {
      for (int j = 0; j < 5; j++) total += j;
      n = n % 10;
    } while (n != 0); // a do loop`,
    ['stalls', 'n = 1'],
  ],
  'the same arguments': ['total = same(12);', ['sameCall', 'n = 2']],
  'a flag that waits for a counter': [
    `int k = 0, done = 0;
    while (done == 0) { // a flag that waits for a counter
      if (++k > 2000000000) { done = 1; }
    }`,
    ['lasts', 'k = 0 → 1'],
  ],
  'a counted loop': ['for (int i = 2000000000; i != 0; i--) total += i % 3;', null],
};

/** `declare` begins a function, and `frame` puts the functions and the choice of one into a program. */
function braced(declare, frame) {
  const bodies = Object.values(BRACED).map(([body]) => body);
  const functions = [
    `${declare('same', 'int n')} {\n  return 1 + same(n % 10); // the same arguments\n}`,
    ...bodies.map((body, index) => `${declare(`case${index}`, '')} {\n${body}\nreturn total;\n}`),
  ];
  const choice = bodies.map((_, index) => `if (picked == ${index}) case${index}();`);
  const expected = Object.entries(BRACED).map(([name, [, said]]) => [name, said]);
  return {
    source: frame(functions.join('\n'), choice.join('\n')),
    expected: Object.fromEntries(expected),
  };
}

const javascript = braced(
  (name, parameter) => `function ${name}(${parameter.replace('int ', '')})`,
  (functions, choice) =>
    `let total = 0;\n${functions.replaceAll('int ', 'let ')}
const picked = Number(require('fs').readFileSync(0, 'utf8'));\n${choice}`,
);
const c = braced(
  (name, parameter) => `int ${name}(${parameter})`,
  (functions, choice) => `#include <stdio.h>\nint total;\n${functions}
int main(void) {\nint picked;\nscanf("%d", &picked);\n${choice}\n}`,
);
const java = braced(
  (name, parameter) => `static int ${name}(${parameter})`,
  (functions, choice) => `public class Main {\nstatic int total;\n${functions}
public static void main(String[] args) throws Exception {\nint picked = System.in.read() - '0';\n${choice}\n}\n}`,
);

export const CASES = { python, javascript, c, java };
