// The modes of the recorder that explain endless loops and slowness.
import { afterAll, describe, expect, test } from 'vitest';
import { Timeline } from '@/judge/contract/recording/timeline';
import { buildProgram } from '@/judge/execution/built-program';
import { watchRun } from '@/judge/explain/watched-run';
import { javascript } from '@/judge/languages/javascript';
import { openSandbox } from '@/judge/sandbox/open-sandbox';
import { withBox } from '@/judge/sandbox/sandbox';
import { selfTest } from '@/judge/self-test';
import { inFullRun } from '../../../support/full-run';
import { CACHE_DIR } from '../open-judge';
import { SUM } from '../table/tasks';

async function openWatcher(name?) {
  const sandbox = await openSandbox({ cacheDir: CACHE_DIR, name, secrets: [] });
  afterAll(() => sandbox.close());
  const { toolchain } = await selfTest(javascript, { sandbox, cacheDir: CACHE_DIR });
  return (text, watch) =>
    withBox(sandbox, toolchain.view, async (box) => {
      const built = await buildProgram(box, {
        language: javascript,
        toolchain,
        hostTimeFactor: 1,
        files: [{ name: 'solution', text }],
        rules: SUM.rules,
        variant: 'recorded',
      });
      return watchRun(built, Buffer.alloc(0), watch, 20_000);
    });
}

const ENGINES = [
  ['Node', await openWatcher()],
  ...inFullRun(['QuickJS', await openWatcher('portable')]),
];

const busiestLine = ({ byLine }) => [...byLine].sort(([, one], [, other]) => other - one)[0];

describe.concurrent.for(ENGINES)('%s', ([, watch]) => {
  test('lets steps pass, reports the next in full, and stops', async () => {
    const { recording, outcome } = await watch(
      `process.on('exit', () => console.log('heard'));
function spin(seen) {
  for (let i = 0; ; i++)
    seen[0] = i;
}
const kept = [];
spin(kept);`,
      { kind: 'steps', skip: 3 + 2 * 5000, count: 3, stopsAtCut: true },
    );
    expect(recording).toMatchObject({
      cut: 'steps',
      steps: [{ line: 3 }, { line: 4 }, { line: 3 }],
    });
    const timeline = new Timeline(recording);
    const [{ kept }, inner] = timeline
      .stackAt(0)
      .map(({ variables }) => Object.fromEntries(variables));
    expect(inner).toEqual({ seen: kept, i: '4999' });
    expect(timeline.objectAt(0, kept).items).toEqual(['4999']);
    expect([outcome.execution.exitCode, outcome.execution.stdout.toString()]).toEqual([0, '']);
  });

  test("charges time to the caller's line after a return", async () => {
    const { spending } = await watch(
      `const wait = new Function('for (const end = Date.now() + 300; Date.now() < end; );');
const quick = () => 1;
wait(quick());
quick();`,
      { kind: 'time' },
    );
    expect(spending.byLine.get(3)).toBeGreaterThan(290_000);
    expect(spending.steps).toBeGreaterThanOrEqual(5);
  });

  test('charges memory to the line that takes it', async () => {
    const { spending } = await watch(
      `const kept = [];
for (let i = 0; i < 40; i++) {
  const size = 2 ** 20;
  kept.push(new Uint8Array(size).fill(1));
}
for (const end = Date.now() + 20; Date.now() < end; );`,
      { kind: 'memory' },
    );
    const [line, kilobytes] = busiestLine(spending);
    expect(line).toBe(4);
    expect(kilobytes).toBeGreaterThan(20_000);
    expect(kilobytes).toBeLessThan(60_000);
  });
});
