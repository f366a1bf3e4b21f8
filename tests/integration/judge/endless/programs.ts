// Small problems, and programs that loop on them or are merely slow. The tests and the benchmark share them.
import { programOf } from '../open-judge';
import { task } from '../table/tasks';

const js = (source) => programOf('javascript', source);
const READ = "const all = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);";

function onStdin(parameters, answer) {
  const { rules } = task({ mode: 'stdin' }, parameters, []);
  return { rules, reference: js(`${READ} console.log(String(${answer}));`) };
}

export const DIGIT_SUM = onStdin(
  [{ name: 'n', type: 'int', min: 0, max: 1e9 }],
  '[...String(all[0])].reduce((sum, digit) => sum + +digit, 0)',
);
export const FIBONACCI = onStdin(
  [{ name: 'n', type: 'int', min: 0, max: 70 }],
  'Array(all[0]).fill().reduce(([a, b]) => [b, a + b], [0, 1])[0]',
);
export const TRIANGLE = onStdin(
  [{ name: 'n', type: 'long', min: 1, max: 4e9 }],
  '(BigInt(all[0]) * BigInt(all[0] + 1)) / 2n',
);
const LIST = [
  { name: 'n', type: 'int', min: 1, max: 100_000 },
  { name: 'numbers', type: 'int[]', size: ['n'], min: 0, max: 1000 },
];
export const LIST_SUM = onStdin(LIST, 'all.slice(1).reduce((sum, next) => sum + next)');
export const EQUAL_PAIRS = onStdin(
  LIST,
  'all.slice(1).reduce((pairs, next) => pairs + (all[-1 - next] = (all[-1 - next] ?? -1) + 1), 0)',
);

/** Each forgets to divide, and has its `while` on line 4. */
export const FORGETS_TO_DIVIDE = {
  python: `# The sum of the digits
n = int(input())
total = 0
while n > 0:
    total += n % 10
print(total)`,
  javascript: `// The sum of the digits
let n = Number(require('fs').readFileSync(0, 'utf8'));
let total = 0;
while (n > 0) {
  total += n % 10;
}
console.log(total);`,
  typescript: `import { readFileSync } from 'fs';
let n: number = Number(readFileSync(0, 'utf8'));
let total: number = 0;
while (n > 0) {
  total += n % 10;
}
console.log(total);`,
  java: `public class Main {
  public static void main(String[] args) {
    int n = new java.util.Scanner(System.in).nextInt(), total = 0;
    while (n > 0) {
      total += n % 10;
    }
    System.out.println(total);
  }
}`,
  c: `#include <stdio.h>
int main(void) {
  int n, total = 0; scanf("%d", &n);
  while (n > 0) {
    total += n % 10;
  }
  printf("%d\\n", total);
}`,
  cpp: `#include <iostream>
int main() {
  int n, total = 0; std::cin >> n;
  while (n > 0) {
    total += n % 10;
  }
  std::cout << total << "\\n";
}`,
  swift: `// The sum of the digits
let n = Int(readLine()!)!
var total = 0
while n > 0 {
  total &+= n % 10
}
print(total)`,
};

/** Right on every input, given the time. */
export const MERELY_SLOW = [
  [
    'an exponential recursion',
    'python',
    FIBONACCI,
    'def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(int(input())))',
  ],
  [
    'an exponential recursion',
    'c',
    FIBONACCI,
    '#include <stdio.h>\nlong fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\nint main(void) { int n; scanf("%d", &n); printf("%ld", fib(n)); }',
  ],
  [
    'a count up to a huge number',
    'python',
    TRIANGLE,
    'n = int(input())\ntotal, done = 0, False\nwhile not done:\n    total += n\n    n -= 1\n    if n == 0:\n        done = True\nprint(total)',
  ],
  [
    'a quadratic scan',
    'python',
    EQUAL_PAIRS,
    'n, a = int(input()), input().split()\nprint(sum(a[i] == a[j] for i in range(n) for j in range(i)))',
  ],
];
