import { describe, expect, test } from 'vitest';
import { presentExplanation } from '@/lib/submissions/present';
import { openJudge, programOf, usableLanguages } from '../open-judge';
import { task } from '../table/tasks';

// A busy machine must not bring the time cap into these results.
const judge = await openJudge({ timeFactor: 4, onlyLanguages: ['javascript', 'c', 'cpp'] });
const canJudge = usableLanguages(judge).length === 3;

const TOTAL = task(
  { mode: 'function', name: 'total', returns: 'long' },
  [{ name: 'items', type: 'int[]', size: [{ min: 1, max: 9 }], min: 1, max: 2_000_000_000 }],
  [],
);
const DIGIT = task({ mode: 'stdin' }, [{ name: 'n', type: 'int', min: 0, max: 9 }], [], {
  limits: { cpuMs: 200, memoryMb: 128 },
});
const REFERENCES = new Map([
  [TOTAL, 'function total(items) { return items.reduce((sum, item) => sum + item); }'],
  [DIGIT, "console.log(require('fs').readFileSync(0, 'utf8'));"],
]);

async function search(problem, language, source, options = {}) {
  const { counterexample, explanation } = await judge.execute({
    kind: 'search',
    rules: problem.rules,
    program: programOf(language, source),
    reference: programOf('javascript', REFERENCES.get(problem)),
    mistakes: [],
    ...options,
  });
  const shown = presentExplanation(counterexample?.explanation ?? explanation, 'en');
  return { verdict: counterexample?.verdict, ...shown };
}

describe.runIf(canJudge)('a search', () => {
  test('counts the elements of a C function’s argument', async () => {
    const source = `long long total(int *items, int size) {
      long long sum = 1;
      for (int i = 0; i <= size; i++) sum += items[i];
      return sum;
    }`;
    const text = 'This uses index 1 of an array of 1, `items`. Its indices run from 0 to 0.';
    expect(await search(TOTAL, 'c', source)).toMatchObject({
      verdict: 'WA',
      notes: [`Line 3: ${text}`],
      marks: [{ line: 3, text }],
    });
  });

  test('finds an overflow in a C++ method', async () => {
    const source = `class Solution { public: long long total(vector<int> &items) {
      int sum = 0;
      for (int item : items) sum += item;
      return sum;
    } };`;
    const { verdict, notes } = await search(TOTAL, 'cpp', source);
    expect(verdict).toBe('WA');
    expect(notes).toEqual([
      expect.stringMatching(/^Line 3: `sum \+= item` overflows `int` here: \d+ \+ \d+$/),
    ]);
  });

  test('keeps a crash’s verdict, in C++ that has its own use for a name of the library', async () => {
    const source = `#include <cstdio>
      int y1;
      int half(int n) { if (n % 2 == 0) return n / 2; }
      int main() { scanf("%d", &y1); printf("%d", half(y1) * 2); }`;
    expect(await search(DIGIT, 'cpp', source)).toMatchObject({
      verdict: 'RE',
      notes: ['Line 3: The function `half` ends without `return`, although it must give a value.'],
    });
  });

  test('names the overflow that keeps a loop from ending', async () => {
    const source = `#include <stdio.h>
      int main(void) { int n, power = 1; scanf("%d", &n);
        while (power != 2 * n + 2) power = power * 3;
        printf("%d", n); }`;
    const { verdict, notes } = await search(DIGIT, 'c', source, { verdict: 'TLE' });
    expect(verdict).toBe('TLE');
    expect(notes[0]).toBe('Line 3: `power * 3` overflows `int` here: 1162261467 × 3');
  });

  test('quotes no expression that is too long to read', async () => {
    const source = `#include <stdio.h>
      int main(void) { int n; scanf("%d", &n); int large = n + 2147483600;
        n = ${'n * 0 + '.repeat(3000)}large + 100; printf("%d", n); }`;
    expect((await search(DIGIT, 'c', source)).notes).toEqual([
      'Line 3: A calculation overflows `int` here: 2147483600 + 100',
    ]);
  });

  test('warns where it finds no input, unless the code was accepted', async () => {
    const source = `#include <stdio.h>
      int main(void) { long long n = getchar() - '0'; printf("%d", n); }`;
    expect(await search(DIGIT, 'c', source)).toMatchObject({
      verdict: undefined,
      notes: ['Line 2: Warning: `%d` is for `int`, but is given `long long`.'],
      marks: [{ line: 2 }],
    });
    expect((await search(DIGIT, 'c', source, { afterPass: true })).notes).toEqual([]);
  });
});
