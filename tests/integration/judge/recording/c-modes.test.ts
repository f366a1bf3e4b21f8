// The modes of the recorder of C and C++ that explain endless loops and slowness.
import { afterAll, describe, expect, test } from 'vitest';
import { Timeline } from '@/judge/contract/recording/timeline';
import { buildProgram } from '@/judge/execution/built-program';
import { watchRun } from '@/judge/explain/watched-run';
import { c } from '@/judge/languages/c';
import { openSandbox } from '@/judge/sandbox/open-sandbox';
import { selfTest } from '@/judge/self-test';
import { CACHE_DIR } from '../open-judge';
import { SUM } from '../table/tasks';

const SOURCE = `#include <stdlib.h>
#include <string.h>
int same(int n) { return n; }
int main(void) {
  int *seen = calloc(1, sizeof *seen);
  for (int i = 0; i < 5000; i++)
    *seen = i;
  char *text = calloc(40 << 20, 1);
  memset(text + same(0), 'a', 30 << 20);
  for (int i = 0; i < 200; i++)
    *seen += same(i) + strlen(text + i);
}`;

const COMPILER = { cpuMs: 15_000, wallMs: 60_000, memoryKb: 2 ** 20, outputBytes: 2 ** 20 };
const sandbox = await openSandbox({ cacheDir: CACHE_DIR, secrets: [] });
afterAll(() => sandbox.close());
const { toolchain } = await selfTest(c, { sandbox, cacheDir: CACHE_DIR, compilerLimits: COMPILER });
const built = await buildProgram(await sandbox.openBox(toolchain.view), {
  language: c,
  toolchain,
  hostTimeFactor: 1,
  files: [{ name: 'solution', text: SOURCE }],
  rules: SUM.rules,
  variant: 'recorded',
});
const watch = (how) => watchRun(built, new Uint8Array(), how, 20_000);
const largest = ({ byLine }) => [...byLine].sort(([, one], [, other]) => other - one)[0];

describe.runIf(process.arch === 'x64')('C', () => {
  test('lets steps pass, reports the next in full, and stops', async () => {
    const { recording, outcome } = await watch({
      kind: 'steps',
      skip: 1 + 2 * 4000,
      count: 2,
      stopsAtCut: true,
    });
    expect(recording).toMatchObject({ cut: 'steps', steps: [{ line: 6 }, { line: 7 }] });
    const timeline = new Timeline(recording);
    const { seen, i } = Object.fromEntries(timeline.frameAt(0).variables);
    expect([i, timeline.objectAt(0, seen).items]).toEqual(['3999', ['3999']]);
    expect(outcome.execution.exitCode).toBe(0);
  });

  test("charges a line with the library's time, after a call has returned to it", async () => {
    const { spending } = await watch({ kind: 'time' });
    expect(largest(spending)[0]).toBe(11);
    expect(spending.steps).toBeGreaterThan(10_000);
  });

  test('charges a line with the memory that it touches', async () => {
    const [line, kilobytes] = largest((await watch({ kind: 'memory' })).spending);
    expect([line, Math.round(kilobytes / 10_240)]).toEqual([9, 3]);
  });
});
