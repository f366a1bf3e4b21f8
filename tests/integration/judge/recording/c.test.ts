import { describe, expect, test } from 'vitest';
import { MAX_STEPS } from '@/judge/contract/recording/recording';
import { openJudge } from '../open-judge';
import { ANY_LENGTH, FLIP, SUM, task, withLimits } from '../table/tasks';
import { recordOn, stepThrough } from './support';

const judge = await openJudge({ onlyLanguages: ['c'] });
const step = (given, source) => stepThrough(judge, given, 'c', source);

const REVERSE = task(
  { mode: 'function', name: 'reverse', returns: 'list' },
  [{ name: 'head', type: 'list', size: [ANY_LENGTH] }],
  [['[1,2]', '[2,1]']],
);

describe.concurrent.runIf(process.arch === 'x64')('C', () => {
  test('has a step for each statement and each pass of a loop, in a macro too', async () => {
    const { steps, returns, verdict } = await step(
      SUM,
      `#include <stdio.h>
#pragma GCC optimize("O3")
#define rep(i, n) for (register int i = 0; i < n; i++)
inline int same(int n) { return n; }
int main() {
  int a, b, sum = 0;
  int unused;
  scanf("%d %d", &a, &b);
  rep(i, b) sum += i;
  while (1) {
    if (sum++ > 1)
      break;
  }
  do {
    sum = sum +
      same(-1);
  } while (sum > 2);
  for (int k = 0; k < 1; k++)
    printf("%d", a + b);
}`,
    );
    expect(steps.map(({ line }) => line)).toEqual([
      ...[6, 8, 9, 9, 9, 10, 11, 10, 11, 14, 15, 4, 17, 18, 19, 18],
    ]);
    const loops = steps.flatMap(({ line, loop }) => (loop ? `${line}:${loop}` : []));
    expect([...new Set(loops)]).toEqual(['9:9,9', '10:10,11', '17:14,17', '18:18,19']);
    expect([steps[0].variables, steps[1].variables]).toEqual([{}, { sum: '0' }]);
    expect(steps[4].variables).toEqual({ a: '1', b: '2', sum: '0', i: '1' });
    expect(steps[11]).toMatchObject({ calls: ['main', 'same'], variables: { n: '-1' } });
    expect(steps.slice(-2).map(({ output }) => output)).toEqual(['', '3']);
    expect(returns.map(({ line, returned }) => `${line}:${returned}`)).toEqual(['4:-1', '20:0']);
    expect(verdict).toBe('AC');
  });

  test('shows each kind of value, and reads through no bad pointer', async () => {
    const { steps, returns, verdict } = await step(
      SUM,
      `#include <stdio.h>
#include <stdlib.h>
typedef struct { int x; double y; } Point;
struct node { int value; struct node *next; };
enum { UP, DOWN = -2 } way = DOWN;
long table[1000] = {-7};
void *memcpy(void *to, const void *from, size_t size) { abort(); }
Point at(int x) { return (Point){x, 0.1}; }
int corner(int n, int grid[n][n]) { static int calls; calls++; return grid[n - 1][n - 1]; }
int *gone(void) { int local[1] = {1}, *volatile pointer = local; return pointer; }
int main(void) {
  int n = 2, grid[n][n], partly[3], *tail = partly + 1, *never;
  grid[0][0] = grid[1][1] = partly[1] = 4;
  char word[8] = "한\\"\\n", open[4], letter = 'a', *literal = "text";
  open[0] = letter;
  float tenth = 0.1f; unsigned long long most = -1; _Bool flag = 1;
  Point point = at(corner(n, grid));
  struct node *ring = malloc(sizeof *ring), *none = NULL;
  ring->next = ring;
  int *grown = calloc(1, sizeof(int)), *freed = malloc(8), *dangling = gone();
  grown = realloc(grown, 2 * sizeof(int));
  free(freed);
  int *volatile wild = (int *)8;
  if (n > 2) printf("%p", never);
  return *wild;
}`,
    );
    const last = steps.at(-1);
    expect([verdict, last.line]).toEqual(['RE', 25]);
    expect(last.globals).toEqual({ way: 'DOWN', table: `[-7${',0'.repeat(39)},…]` });
    expect(last.variables).toEqual({
      n: '2',
      grid: '[[4,?],[?,4]]',
      partly: '[?,4,?]',
      tail: '[4,?]',
      word: '"한\\"\\n"',
      open: "['a',?,?,?]",
      letter: "'a'",
      literal: '"text"',
      tenth: '0.1',
      most: '18446744073709551615',
      flag: 'true',
      point: '{x:4,y:0.1}',
      ring: '{value:?,next:…}',
      none: 'NULL',
      grown: '[0,?]',
      freed: '<freed>',
      dangling: expect.stringMatching(/^0x\w+$/),
      wild: '0x8',
    });
    expect(returns[0].variables).toEqual({ n: '2', grid: '[[4,?],[?,4]]', calls: '1' });
    expect(returns.slice(0, 2).map(({ returned }) => returned)).toEqual(['4', '{x:4,y:0.1}']);
  });

  test('an array keeps its id when it is passed, moved and returned', async () => {
    const { steps, returns, timeline } = await step(
      FLIP,
      `int *make(void) {
  int *made = calloc(1, sizeof *made);
  made = realloc(made, 1 << 20);
  return made;
}
void flip(int **matrix, int matrixSize, int *matrixColSize) {
  int *first = matrix[0];
  matrix[0] = matrix[1];
  matrix[1] = first;
  free(make());
}`,
    );
    const idsAt = ({ index }) => Object.fromEntries(timeline.frameAt(index).variables);
    expect(steps[0].variables).toEqual({
      matrix: '[[1,2,3],[4,5,6]]',
      matrixSize: '2',
      matrixColSize: '[3,3]',
    });
    const { matrix, first } = idsAt(returns[1]);
    expect(timeline.objectAt(0, matrix).items[0]).toBe(first);
    expect(timeline.objectAt(returns[1].index, matrix).items[1]).toBe(first);
    expect(returns[0].returns).toBe(idsAt(steps.find(({ line }) => line === 3)).made);
  });

  test('a list is its nodes', async () => {
    const { returns } = await step(
      REVERSE,
      `struct ListNode *reverse(struct ListNode *head) {
  struct ListNode *second = head->next;
  second->next = head, head->next = NULL;
  return second;
}`,
    );
    expect(returns[0].returned).toBe('{val:2,next:{val:1,next:NULL}}');
  });

  test('a program that counts on unset memory being zero is shown with that zero', async () => {
    const { steps, verdict } = await step(
      SUM,
      `#include <stdio.h>
#include <stdlib.h>
int main() {
  int *sum = malloc(sizeof *sum), term;
  while (scanf("%d", &term) == 1) *sum += term;
  printf("%d", *sum);
}`,
    );
    expect([verdict, steps[1].variables.sum, steps.at(-1).variables.sum]).toEqual([
      'AC',
      '[0]',
      '[3]',
    ]);
  });

  test('a division by zero that the optimiser foresees ends on its line', async () => {
    const { steps, verdict } = await step(
      SUM,
      `#include <stdio.h>
int main() {
  int n, divisors = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; i++)
    if (n % i == 0) divisors++;
  printf("%d", divisors);
}`,
    );
    expect(verdict).toBe('RE');
    expect(steps.at(-1)).toMatchObject({ line: 6, variables: { n: '1', i: '0' } });
  });

  test.for([
    ['ends later', 'int main() { for (volatile int i = 0; i < 1e6; i++); puts("3"); }', 'AC'],
    ['never ends', 'int main() { for (;;); }', 'TLE'],
    [
      'recurses for ever',
      'int f(volatile int n) { return f(n + 1) / n; } int main() { return f(1); }',
      'RE',
    ],
  ])('a program that %s is cut', async ([, source, expected]) => {
    const { recording, verdict } = await step(withLimits(SUM, { cpuMs: 400 }), source);
    expect([verdict, recording.cut, recording.steps.length]).toEqual([
      expected,
      'steps',
      MAX_STEPS,
    ]);
  });

  test.for([
    [
      'recording.threads',
      `#include <pthread.h>
void *work(void *given) { return given; }
int main() { pthread_t thread; pthread_create(&thread, 0, work, 0); }`,
    ],
    [
      'recording.unsupported',
      '__attribute__((optimize("O2,omit-frame-pointer"))) int main() { puts("3"); }',
    ],
  ])('what cannot be recorded gets the reason %s', async ([key, source]) => {
    expect(await recordOn(judge, SUM, 'c', source)).toMatchObject({ reason: { key } });
  });
});
