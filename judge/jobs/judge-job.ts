import type { JudgeJob, JudgeResult } from '../contract/job';
import { type CaseResult, rule, type Ruling, type TestResult } from '../contract/verdict';
import type { BuiltProgram } from '../execution/built-program';
import { type Compare, withComparer } from '../execution/comparer';
import { redact } from '../execution/redact';
import type { JobResources } from '../execution/resources';
import { showCase } from '../execution/show-case';
import { tryInOrder } from '../execution/try-in-order';

export function judgeSubmission(
  job: JudgeJob,
  resources: JobResources,
  onTest: (result: TestResult) => void,
): Promise<JudgeResult> {
  const { program, rules, tests } = job;
  const { data, withProgram } = resources;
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

  async function tryAll(built: BuiltProgram, compare: Compare): Promise<JudgeResult> {
    const loaders = tests.map((test) => async () => ({
      encodedInput: await data.encodedInput(test.input, rules),
      input: () => data.text(test.input),
      expected: await data.text(test.expected),
      comparison: test.comparison,
    }));
    for await (const { outcome, decision } of tryInOrder(
      { built, rules, compare },
      loaders,
      resources,
    )) {
      const test = tests[results.length];
      const { verdict, explanation } = decision;
      const { cpuMs, memoryKb } = outcome.execution;
      const result = { name: test.name, verdict, cpuMs, memoryKb };
      results.push(result);
      onTest(result);
      if (test.sample) {
        const texts = {
          input: await data.text(test.input),
          expected: await data.text(test.expected),
          shownAnswer: test.shownAnswer,
        };
        samples.push(showCase(texts, outcome, decision));
      }
      if (verdict !== 'AC') {
        return conclude({ verdict, explanation: test.sample ? explanation : redact(explanation) });
      }
    }
    return conclude(rule('AC'));
  }

  return withProgram(program, rules, async (built) =>
    'verdict' in built
      ? conclude(built)
      : withComparer(job, resources, (compare) => tryAll(built, compare)),
  );
}
