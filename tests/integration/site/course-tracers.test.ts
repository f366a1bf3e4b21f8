import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readProblemFolder } from '@/lib/problems/folder';
import { FIRST_PROBLEMS, inFullRun, IS_QUICK_RUN } from '../../support/full-run';
import { openJudge } from '../judge/open-judge';

const judge = await openJudge({ onlyLanguages: ['typescript'] });
const portableJudge = await openJudge({ sandboxName: 'portable' });
const problems = readdirSync('problems')
  .filter((slug) => !FIRST_PROBLEMS.includes(slug) && existsSync(`problems/${slug}/tracer.ts`))
  .map((slug) => readProblemFolder(`problems/${slug}`));

/** A recipe's line is its seed. These lie on both sides of what a tracer shows whole. */
const SEEDED = inFullRun(4, 9, 16, 25).map((size) => ({ recipe: `random ${size}` }));
const LONGEST_SHOWN_WHOLE = 1000;

describe.each(problems)('the tracer of $slug', ({ rules, programs, tests }) => {
  const { reference, generator, sampler, tracer } = programs;
  const samples = tests.filter(({ sample }) => sample);
  const others = IS_QUICK_RUN ? [] : tests.filter(({ sample }) => !sample);
  const drafts = [...[...samples, ...others].map(({ draft }) => draft), ...SEEDED];
  let prepared;
  async function prepare() {
    prepared ??= judge.execute({ kind: 'prepare', rules, reference, generator, sampler, drafts });
    expect((await prepared).rejected).toBeUndefined();
    return (await prepared).tests;
  }

  /** Gives the captions. */
  async function expectAgreement(runner, { input, expected }) {
    const job = { kind: 'trace', rules, tracer, input: { text: input } };
    const { replay, rejected } = await runner.execute(job);
    expect(rejected, input.slice(0, 200)).toBeUndefined();
    expect(replay.spoiler).toBe(true);
    expect(replay.frames.findLast(({ answer }) => answer).answer).toBe(expected.trim());
    const captions = replay.frames.flatMap(({ caption }) => [caption.en, caption.ko]).join('\n');
    expect(captions).not.toMatch(/undefined|NaN|Infinity/);
    return captions;
  }

  test("ends on the reference's answer, and shows each sample whole", async () => {
    for (const [index, each] of (await prepare()).entries()) {
      const captions = await expectAgreement(judge, each);
      if (index < samples.length) expect(captions).not.toContain('Only a part');
    }
  });

  test('does so on QuickJS too, and says when it shows only a part', async () => {
    const [longest] = (await prepare()).toSorted((a, b) => b.input.length - a.input.length);
    const captions = await expectAgreement(portableJudge, longest);
    if (longest.input.length > LONGEST_SHOWN_WHOLE) expect(captions).toContain('Only a part');
  });
});
