// Problems that a slow program can be written for. Each reference is linear, or n log n, unless it says otherwise.
import { rulesSchema } from '@/judge/contract/rules-schema';
import { c, type Code, cpp, java, javascript, python } from '../shapes/code';

export interface Problem {
  rules: object;
  reference: Code;
  /** Null if it has none of the orders that have a name. Its memory's is not judged. */
  referenceOrder: string | null;
  sampler?: Code;
  generator?: Code;
  validators?: Code[];
}

function rulesOf(call, parameters, more = {}) {
  return rulesSchema.parse({
    call,
    input: { parameters, ...more },
    comparison: { rule: call.mode === 'stdin' ? 'tokens' : 'values' },
    limits: { cpuMs: 1000, memoryMb: 128 },
  });
}

const solve = { mode: 'function', name: 'solve', returns: 'long' };
const stdin = { mode: 'stdin' };
const nums = (max, bound = 1e9) => ({
  name: 'nums',
  type: 'int[]',
  size: [{ min: 2, max }],
  min: -bound,
  max: bound,
});
const upTo = (name, max, type = 'int') => ({ name, type, min: 1, max });

const distinctInPython = python`
  def solve(nums):
      return len(set(nums))
`;

/** How many different values are there? */
export const distinct: Problem = {
  rules: rulesOf(solve, [nums(200_000)]),
  reference: distinctInPython,
  referenceOrder: 'linear',
};

/** The same, on standard input. */
export const distinctOnStdin: Problem = {
  rules: rulesOf(stdin, [upTo('n', 200_000), { ...nums(0), size: ['n'] }]),
  reference: cpp`
    #include <cstdio>
    #include <algorithm>
    int a[200000];
    int main() {
      int n;
      scanf("%d", &n);
      for (int i = 0; i < n; i++) scanf("%d", a + i);
      std::sort(a, a + n);
      printf("%d\n", int(std::unique(a, a + n) - a));
    }
  `,
  referenceOrder: 'linear',
};

/** The same with no spec: only a generator makes inputs. */
export const distinctByGenerator: Problem = {
  ...distinctOnStdin,
  rules: rulesOf(stdin, []),
  generator: python`
    import random
    _, size, seed = input().split()
    random.seed(seed)
    n = min(int(size), 200000)
    print(n)
    print(*(random.randint(-10**9, 10**9) for _ in range(n)))
  `,
};

/** For each value, how far is the next greater one? The answer is the sum. A random input hides a slow scan. */
export const nextGreater: Problem = {
  rules: rulesOf(solve, [nums(200_000)]),
  reference: javascript`
    function solve(nums) {
      const open = [];
      let sum = 0;
      for (let i = 0; i < nums.length; i++) {
        while (open.length && nums[open.at(-1)] < nums[i]) sum += i - open.pop();
        open.push(i);
      }
      return sum;
    }
  `,
  referenceOrder: 'linear',
};

/** Exactly one pair adds up to the target, which only the reference's refusal says. The answer is its later index. */
export const twoSum: Problem = {
  rules: rulesOf(solve, [nums(100_000), { name: 'target', type: 'int', min: -2e9, max: 2e9 }]),
  reference: python`
    def solve(nums, target):
        seen, found, pairs = Counter(), 0, 0
        for j, x in enumerate(nums):
            if seen[target - x]:
                found, pairs = j, pairs + seen[target - x]
            seen[x] += 1
        assert pairs == 1
        return found
  `,
  referenceOrder: 'linear',
};

/** The greatest sum of k values in a row. */
export const window: Problem = {
  rules: rulesOf(stdin, [
    upTo('n', 100_000),
    { ...upTo('k', 'n'), sameLine: true },
    { ...nums(0, 1000), size: ['n'] },
  ]),
  reference: c`
    #include <stdio.h>
    int sums[100001];
    int main(void) {
      int n, k, best = -2000000000;
      scanf("%d %d", &n, &k);
      for (int i = 1, x; i <= n; i++) {
        scanf("%d", &x);
        sums[i] = sums[i - 1] + x;
        if (i >= k && sums[i] - sums[i - k] > best) best = sums[i] - sums[i - k];
      }
      printf("%d\n", best);
    }
  `,
  referenceOrder: 'linear',
};

/** How many triples add up to 0? */
export const triples: Problem = {
  rules: rulesOf(solve, [nums(4000, 100_000)]),
  reference: c`
    long long solve(int* nums, int numsSize) {
      static int seen[400001];
      long long count = 0;
      for (int j = 0; j < numsSize; j++) {
        for (int k = j + 1; k < numsSize; k++) count += seen[200000 - nums[j] - nums[k]];
        seen[200000 + nums[j]]++;
      }
      return count;
    }
  `,
  referenceOrder: 'quadratic',
};

/** The string, backwards. */
export const reversed: Problem = {
  rules: rulesOf({ ...solve, returns: 'string' }, [
    { name: 's', type: 'string', length: { min: 1, max: 500_000 }, alphabet: 'abcdefgh' },
  ]),
  reference: java`
    class Solution {
        public String solve(String s) { return new StringBuilder(s).reverse().toString(); }
    }
  `,
  referenceOrder: 'linear',
};

/** How deep do balanced brackets go? A sampler makes them. */
export const brackets: Problem = {
  rules: rulesOf(solve, [
    { name: 's', type: 'string', length: { min: 2, max: 100_000 }, alphabet: '()' },
  ]),
  sampler: python`
    def sample(source):
        half = source.size(2, 100000) // 2
        return ["(" * half + ")" * half]
  `,
  reference: python`
    def solve(s):
        return max(accumulate(1 if c == "(" else -1 for c in s))
  `,
  referenceOrder: 'linear',
};

/** How many nodes does the first reach? */
export const reach: Problem = {
  rules: rulesOf(stdin, [
    upTo('n', 100_000),
    { name: 'm', type: 'int', min: 0, max: 200_000, sameLine: true },
    { name: 'edges', type: 'int[][]', size: ['m', 2], graph: { nodes: 'n', from: 1 } },
  ]),
  reference: c`
    #include <stdio.h>
    int up[100001];
    int top(int x) {
      while (up[x] != x) x = up[x] = up[up[x]];
      return x;
    }
    int main(void) {
      int n, m, count = 0;
      scanf("%d %d", &n, &m);
      for (int i = 1; i <= n; i++) up[i] = i;
      for (int a, b; m-- && scanf("%d %d", &a, &b);) up[top(a)] = top(b);
      for (int i = 1; i <= n; i++) count += top(i) == top(1);
      printf("%d\n", count);
    }
  `,
  referenceOrder: 'linear',
};

function ofOneNumber(max: number, expression: string, type = 'int'): Problem {
  const source = `def solve(n):\n    return ${expression}\n`;
  return {
    rules: rulesOf(solve, [upTo('n', max, type)]),
    reference: { language: 'python', source },
    referenceOrder: null,
  };
}

export const fibonacci = ofOneNumber(70, 'round(((1 + 5**0.5) / 2) ** n / 5**0.5)');
export const factorial = ofOneNumber(18, 'math.factorial(n)');
export const sumUpTo = ofOneNumber(2e9, 'n * (n + 1) // 2');
export const isPrime = ofOneNumber(
  2e9,
  'int(n > 1 and all(n % d for d in range(2, math.isqrt(n) + 1)))',
);
/** How many numbers up to n are the product of two that are up to n, counting each way? */
export const divisorPairs = ofOneNumber(
  5e6,
  '2 * sum(n // d for d in range(1, math.isqrt(n) + 1)) - math.isqrt(n) ** 2',
);

/** How many subsets add up to 0? */
export const subsets: Problem = {
  rules: rulesOf(solve, [nums(40, 20)]),
  reference: python`
    def solve(nums):
        ways = Counter([0])
        for x in nums:
            ways += Counter({total + x: count for total, count in ways.items()})
        return ways[0]
  `,
  referenceOrder: 'quadratic',
};
