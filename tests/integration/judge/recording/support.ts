import { expect } from 'vitest';
import { textOfCell } from '@/judge/contract/recording/cell-text';
import { isReturn } from '@/judge/contract/recording/recording';
import { Timeline } from '@/judge/contract/recording/timeline';
import { programOf } from '../open-judge';

/** The result of a `record` job on one of a task's cases. */
export function recordOn(judge, { rules, cases }, language, source, index = 0) {
  const [input, expected] = cases[index];
  return judge.execute({
    kind: 'record',
    rules,
    program: programOf(language, source),
    case: { input: { text: input }, expected: { text: expected } },
  });
}

/** A recording that must exist, with each step spelled out. */
export async function stepThrough(...given) {
  const result = await recordOn(...given);
  expect(result.recording, JSON.stringify(result)).toBeDefined();
  const { recording } = result;
  const timeline = new Timeline(recording);
  const textsOf = (index, frame) =>
    Object.fromEntries(
      frame.variables.map(([name, cell]) => [name, textOfCell(timeline, index, cell, 1000)]),
    );
  const spellOut = (step, index) => ({
    ...step,
    index,
    get calls() {
      return timeline.stackAt(index).flatMap(({ depth, name }) => (depth > 0 ? name : []));
    },
    get variables() {
      return textsOf(index, timeline.frameAt(index));
    },
    get globals() {
      return textsOf(index, timeline.frameAt(index, 0));
    },
    get returned() {
      return step.returns === null ? null : textOfCell(timeline, index, step.returns, 1000);
    },
    output: recording.output.slice(0, step.printed),
  });
  const all = recording.steps.map(spellOut);
  return {
    verdict: result.case.verdict,
    recording,
    timeline,
    steps: all.filter((step) => !isReturn(step)),
    returns: all.filter(isReturn),
  };
}
