import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sceneAt, startOf } from '@/app/_components/replay/scene';
import { readProblemFolder } from '@/lib/problems/folder';
import { openJudge } from '../judge/open-judge';

const judge = await openJudge();
const portableJudge = await openJudge('portable');
const problems = readdirSync('problems').map((slug) => readProblemFolder(`problems/${slug}`));

const tokensOf = (text) => text.match(/[\w-]+/g).join(' ');

describe.each(problems)('the tracer of $slug', ({ rules, programs, tests }) => {
  const { reference, generator, tracer } = programs;
  const drafts = tests.map(({ draft }) => draft);
  let prepared;
  const prepare = () =>
    (prepared ??= judge.execute({ kind: 'prepare', rules, reference, generator, drafts }));

  async function expectAgreement(runner, { input, expected }) {
    const { trace, rejected } = await runner.execute({
      kind: 'trace',
      rules,
      tracer,
      input: { text: input },
    });
    expect(rejected).toBeUndefined();
    const { rows, answer } = sceneAt(trace, startOf(trace), trace.frames.length - 1);
    expect(answer ?? rows.flat().join(' ')).toBe(tokensOf(expected));
  }

  test("ends on the reference's answer in every test", async () => {
    for (const each of (await prepare()).tests) await expectAgreement(judge, each);
  });

  test('does so on QuickJS too, with the longest test', async () => {
    const lengthOf = ({ input, expected }) => input.length + expected.length;
    const [longest] = (await prepare()).tests.toSorted((a, b) => lengthOf(b) - lengthOf(a));
    await expectAgreement(portableJudge, longest);
  });
});
