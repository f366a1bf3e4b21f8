import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LinuxBox } from '@/judge/sandbox/linux-box';
import { LinuxResident } from '@/judge/sandbox/linux-resident';
import { PortableBox } from '@/judge/sandbox/portable/portable-box';
import { judgeOn, openJudge, programOf, usableLanguages } from './open-judge';
import { SUM, withLimits } from './table/tasks';

// No program meets its limit here before the test's own time is up, so only the signal can end one.
const timeFactor = 1000;
const linux = await openJudge({ timeFactor, onlyLanguages: ['javascript', 'c'] });
const portable = await openJudge({ timeFactor, sandboxName: 'portable' });
const { rules } = withLimits(SUM, { cpuMs: 60_000 });
const endless = programOf('javascript', 'for (;;);');
const three = programOf('javascript', 'console.log(3);');
const [input, expected] = [{ text: '1\n2\n' }, { text: '3\n' }];
const tests = ['a', 'b', 'c'].map((name) => ({ name, sample: true, input, expected }));

/** Aborts once so many commands have begun, and expects none to be left or to begin after that. */
async function expectToEnd(judge, job, commands = 1) {
  const spies = [LinuxBox, LinuxResident, PortableBox].map((type) =>
    vi.spyOn(type.prototype, 'run'),
  );
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
  const begun = () => spies.flatMap((spy) => spy.mock.results.map(({ value }) => value));
  const controller = new AbortController();
  const executing = judge.execute({ rules, ...job }, { signal: controller.signal });
  await vi.waitUntil(() => begun().length >= commands, { timeout: 30_000 });
  const begunBefore = begun().length;
  controller.abort(new Error('cancelled'));
  await expect(executing).rejects.toThrow('cancelled');
  await Promise.allSettled(begun());
  expect(begun()).toHaveLength(begunBefore);
}

describe.each([
  ['the strongest sandbox', linux],
  ['the portable sandbox', portable],
])('in %s, an abort ends an endless loop', (_name, judge) => {
  test.for([
    { kind: 'run', program: endless, cases: tests },
    { kind: 'judge', program: endless, tests },
    { kind: 'survey', program: endless, tests },
    { kind: 'trace', tracer: endless, input },
    { kind: 'prepare', reference: endless, drafts: [{ input }] },
  ])('in a $kind job', (job) => expectToEnd(judge, job));

  test("in a search's reference", () =>
    expectToEnd(judge, { kind: 'search', program: three, reference: endless, mistakes: [] }));

  test("in a search's program, once the reference has answered the only input", () => {
    const parameters = rules.input.parameters.map((each) => ({ ...each, min: 1, max: 1 }));
    const job = { kind: 'search', program: endless, reference: three, mistakes: [] };
    return expectToEnd(
      judge,
      { ...job, rules: { ...rules, input: { ...rules.input, parameters } } },
      2,
    );
  });

  test('in a checker', () => {
    const checked = { ...rules, comparison: { rule: 'checker', flags: [] } };
    return expectToEnd(
      judge,
      { kind: 'judge', rules: checked, checker: endless, program: three, tests },
      2,
    );
  });

  test('and the build serves the next job', async () => {
    const source =
      "while (require('fs').readFileSync(0, 'utf8') === '1\\n2\\n') for (;;); console.log(42);";
    await expectToEnd(judge, { kind: 'judge', program: programOf('javascript', source), tests });
    const { verdict } = await judgeOn(
      judge,
      { rules, cases: SUM.cases.slice(1) },
      'javascript',
      source,
    );
    expect(verdict).toBe('AC');
  });
});

test.runIf(usableLanguages(linux).some(({ id }) => id === 'c'))('an abort ends a compiler', () => {
  // The preprocessor has 2 to the power of 40 empty macros to expand.
  const macros = Array.from({ length: 40 }, (_, n) => `#define M${n + 1} M${n} M${n}\n`).join('');
  const program = programOf('c', `#define M0\n${macros}M40 int main() {}`);
  return expectToEnd(linux, { kind: 'judge', program, tests });
});
