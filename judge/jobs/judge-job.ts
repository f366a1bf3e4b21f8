import type { JudgeJob, JudgeResult } from '../contract/job';
import { type CaseResult, rule, type Ruling, type TestResult } from '../contract/verdict';
import { decide } from '../decide';
import { redact } from '../redact';
import { showCase } from './show-case';
import type { Workbench } from './workbench';

export function judgeSubmission(
  { program, rules, tests }: JudgeJob,
  { data, withProgram }: Workbench,
  onTest: (result: TestResult) => void,
): Promise<JudgeResult> {
  const results: TestResult[] = [];
  const samples: CaseResult[] = [];
  const conclude = ({ verdict, explanation }: Ruling): JudgeResult => ({
    verdict,
    explanation,
    cpuMs: Math.max(0, ...results.map(({ cpuMs }) => cpuMs)),
    memoryKb: Math.max(0, ...results.map(({ memoryKb }) => memoryKb)),
    tests: results,
    samples,
  });

  return withProgram(program, rules, async (built) => {
    if ('verdict' in built) return conclude(built);
    for (const test of tests) {
      const [input, expected] = await Promise.all([
        data.encodedInput(test.input, rules),
        data.text(test.expected),
      ]);
      const outcome = await built.run(input, Buffer.byteLength(expected));
      const decision = decide(outcome, expected, rules);
      const { verdict, explanation } = decision;
      const { cpuMs, memoryKb } = outcome.execution;
      const result = { name: test.name, verdict, cpuMs, memoryKb };
      results.push(result);
      onTest(result);
      if (test.sample) {
        samples.push(showCase({ input: await data.text(test.input), expected }, outcome, decision));
      }
      if (verdict !== 'AC') {
        return conclude({ verdict, explanation: test.sample ? explanation : redact(explanation) });
      }
    }
    return conclude(rule('AC'));
  });
}
