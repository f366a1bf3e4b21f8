// A resident that gave up on ordinary code would change no verdict, and so only this would notice.
import { afterAll, describe, expect, test } from 'vitest';
import { createJudge } from '@/judge/judge';
import { openSandbox } from '@/judge/sandbox/open-sandbox';
import { needs } from '../../support/needs';
import { CACHE_DIR, judgeOn } from './open-judge';
import { SUM, TWICE } from './table/tasks';

const sandbox = await openSandbox({ cacheDir: CACHE_DIR, secrets: [] });
afterAll(() => sandbox.close());
let processesForTests = 0;
const counting = {
  ...sandbox,
  async openBox(view) {
    const box = await sandbox.openBox(view);
    const run = box.run.bind(box);
    box.run = (command) => ((processesForTests += Number(command.signalsStart ?? 0)), run(command));
    return box;
  },
};
const onlyLanguages = ['javascript', 'typescript', 'python', 'java'];
const judge = await createJudge({
  sandbox: counting,
  cacheDir: CACHE_DIR,
  timeFactor: 1,
  onlyLanguages,
});
const isUsable = (id) => judge.languages.some((status) => status.id === id && status.available);
const thrice = ({ rules, cases }) => ({ rules, cases: [...cases, ...cases, ...cases] });

describe.runIf(needs('a Linux sandbox', sandbox.name !== 'portable', 'sudo scripts/setup.sh'))(
  'one runtime serves every test',
  () => {
    test.for(
      [
        [
          'javascript',
          SUM,
          "const [a, b] = require('fs').readFileSync('/dev/stdin').toString().trim().split('\\n'); console.log(+a + +b);",
        ],
        [
          'javascript',
          SUM,
          "let sum = 0; require('readline').createInterface({ input: process.stdin, output: process.stdout }).on('line', (line) => (sum += +line)).on('close', () => { console.log(sum); process.exit(); });",
        ],
        [
          'typescript',
          SUM,
          "import * as fs from 'fs'; const [a, b] = fs.readFileSync(0, 'utf8').split('\\n'); process.stdout.write(`${+a + +b}`);",
        ],
        ['javascript', TWICE, 'function twice(n) { console.log([n]); return n * 2; }'],
        ['python', SUM, 'import sys\nprint(sum(map(int, sys.stdin)))\nsys.exit(0)'],
        ['python', TWICE, 'def twice(n): return n * 2'],
        [
          'java',
          SUM,
          'import java.io.*; class Main { public static void main(String[] a) throws Exception { try (var in = new BufferedReader(new InputStreamReader(System.in)); var out = new PrintWriter(System.out)) { out.println(in.lines().mapToInt(Integer::parseInt).sum()); } } }',
        ],
        ['java', TWICE, 'class Solution { int twice(int n) { return n * 2; } }'],
      ].filter(([language]) => isUsable(language)),
    )('%s (%#)', async ([language, task, source]) => {
      processesForTests = 0;
      expect((await judgeOn(judge, thrice(task), language, source)).verdict).toBe('AC');
      expect(processesForTests).toBe(0);
    });

    test('until the code needs more of Node than a context has', async () => {
      processesForTests = 0;
      const source = 'function twice(n) { return Buffer.alloc(n * 2).length; }';
      expect((await judgeOn(judge, thrice(TWICE), 'javascript', source)).verdict).toBe('AC');
      expect(processesForTests).toBe(6);
    });

    test.runIf(isUsable('java'))(
      'or a test takes so long that the next is better off alone',
      async () => {
        processesForTests = 0;
        const [first, second] = TWICE.cases;
        const source = `class Solution { int twice(int n) {
        var threads = java.lang.management.ManagementFactory.getThreadMXBean();
        long end = threads.getCurrentThreadCpuTime() + 500_000_000;
        while (n == ${first[0]} && threads.getCurrentThreadCpuTime() < end);
        return n * 2;
      } }`;
        const task = { rules: TWICE.rules, cases: [first, second, second] };
        expect((await judgeOn(judge, task, 'java', source)).verdict).toBe('AC');
        expect(processesForTests).toBe(1);
      },
    );
  },
);
