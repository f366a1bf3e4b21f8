// What Java's recorder does when it is asked for more than the first steps.
import { mkdirSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { Timeline } from '@/judge/contract/recording/timeline';
import { buildProgram } from '@/judge/execution/built-program';
import { watchRun } from '@/judge/explain/watched-run';
import { java } from '@/judge/languages/java';
import { findJdks } from '@/judge/languages/java/jdk';
import { openSandbox } from '@/judge/sandbox/open-sandbox';
import { needs } from '../../../support/needs';
import { CACHE_DIR } from '../open-judge';
import { SUM } from '../table/tasks';

/** The loop on line 7 takes nearly all the steps, line 9 the time, and line 5 the memory. */
const SOURCE = `public class Main {
  static int same(int n) { return n; }
  public static void main(String[] args) throws Exception {
    long[][] kept = new long[40][];
    for (int i = 0; i < 40; i++) kept[i] = new long[same(1 << 17)];
    long sum = 0;
    for (int i = 0; i < 100000; i++) sum += i;
    for (int i = 0; i < 2; i++)
      Thread.sleep(same(500));
    System.out.println(sum);
  }
}`;

async function buildRecorded() {
  mkdirSync(CACHE_DIR, { recursive: true });
  const sandbox = await openSandbox({ cacheDir: CACHE_DIR, secrets: [] });
  afterAll(() => sandbox.close());
  const compilerLimits = {
    cpuMs: 60_000,
    wallMs: 120_000,
    memoryKb: 2 ** 21,
    outputBytes: 2 ** 20,
  };
  for await (const toolchain of java.findToolchains({
    sandbox,
    cacheDir: CACHE_DIR,
    compilerLimits,
  })) {
    return buildProgram(await sandbox.openBox(toolchain.view), {
      language: java,
      toolchain,
      hostTimeFactor: 1,
      files: [{ name: java.fileName, text: SOURCE }],
      rules: SUM.rules,
      variant: 'recorded',
    });
  }
}

const built = needs('a JDK', findJdks().length > 0, java.install) && (await buildRecorded());
const watch = (how) => watchRun(built, new Uint8Array(), how, 20_000);
const dearest = ({ byLine }) => [...byLine].sort(([, one], [, other]) => other - one)[0];

describe.runIf(built)("Java's recorder", () => {
  test('lets steps pass, and stops at the cut', async () => {
    const { recording, outcome } = await watch({
      kind: 'steps',
      skip: 1000,
      count: 3,
      stopsAtCut: true,
    });
    const timeline = new Timeline(recording);
    // Line 4, line 5 with its 40 turns and calls, and line 6 took 123 steps.
    expect(recording.steps.map((_, index) => timeline.frameAt(index).variables.at(-1))).toEqual(
      ['877', '878', '879'].map((value) => ['i', value]),
    );
    expect([recording.cut, outcome.execution.exitCode]).toEqual(['steps', 0]);
    expect(outcome.execution.stdout.toString()).toBe('');
  });

  test('charges time to the line that waited, after its call returned', async () => {
    const { spending, outcome } = await watch({ kind: 'time' });
    expect(spending.byLine.get(9)).toBeGreaterThan(900_000);
    expect(spending.steps).toBeGreaterThan(100_000);
    expect(outcome.execution.stdout.toString()).toBe('4999950000\n');
  });

  test('charges memory to the line that took it', async () => {
    const [line, kilobytes] = dearest((await watch({ kind: 'memory' })).spending);
    expect(line).toBe(5);
    expect(kilobytes / 1024).toBeCloseTo(40, -1);
  });
});
