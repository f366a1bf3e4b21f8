import { describe, expect, test } from 'vitest';
import { sceneAt, startOf } from '@/app/_components/replay/scene';
import { readProblemFolder } from '@/lib/problems/folder';
import { FIRST_PROBLEMS, IS_QUICK_RUN } from '../../support/full-run';
import { openJudge } from '../judge/open-judge';

const judge = await openJudge({ onlyLanguages: ['typescript'] });
const portableJudge = await openJudge({ sandboxName: 'portable' });
const problems = FIRST_PROBLEMS.map((slug) => readProblemFolder(`problems/${slug}`));

const tokensOf = (text) => text.match(/[\w-]+/g).join(' ');

describe.each(problems)('the tracer of $slug', ({ rules, programs, tests }) => {
  const { reference, generator, tracer } = programs;
  const drafts = tests.filter(({ sample }) => sample || !IS_QUICK_RUN).map(({ draft }) => draft);
  let prepared;
  const prepare = () =>
    (prepared ??= judge.execute({ kind: 'prepare', rules, reference, generator, drafts }));

  async function expectAgreement(runner, { input, expected }) {
    const { replay, rejected } = await runner.execute({
      kind: 'trace',
      rules,
      tracer,
      input: { text: input },
    });
    expect(rejected).toBeUndefined();
    const { rows, answer } = sceneAt(replay, startOf(replay), replay.frames.length - 1);
    expect(answer ?? rows.flat().join(' ')).toBe(tokensOf(expected));
  }

  test("ends on the reference's answer in each test", async () => {
    for (const each of (await prepare()).tests) await expectAgreement(judge, each);
  });

  test('does so on QuickJS too, with the longest test', async () => {
    const lengthOf = ({ input, expected }) => input.length + expected.length;
    const [longest] = (await prepare()).tests.toSorted((a, b) => lengthOf(b) - lengthOf(a));
    await expectAgreement(portableJudge, longest);
  });
});
