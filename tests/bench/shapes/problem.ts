// A shape as a problem on a site.
import type { Client } from '../../support/client';
import { program } from '../../support/problems';
import { zipOf } from '../../support/zips';
import type { Code } from './code';
import { Dice, type Shape, times } from './shape';

const RANDOM_TESTS = 10;

export function testsOf(slug: string, shape: Shape): string[] {
  const dice = new Dice(slug);
  const random = times(RANDOM_TESTS, (index) => shape.randomTest(dice, (index + 1) / RANDOM_TESTS));
  return [...new Set([...shape.writtenTests, ...random])];
}

function definitionOf(slug: string, { statement, call, input, comparison, programs }: Shape) {
  const { validator, ...others } = programs;
  const programOf = ({ language, source }: Code) => program(language, source);
  return {
    slug,
    points: 10,
    difficulty: 'medium',
    texts: [{ locale: 'en', title: slug, statement }],
    rules: {
      call,
      input,
      comparison: comparison ?? { rule: call.mode === 'stdin' ? 'tokens' : 'values' },
      limits: { cpuMs: 2000, memoryMb: 256 },
    },
    programs: {
      ...Object.fromEntries(Object.entries(others).map(([role, code]) => [role, programOf(code)])),
      validators: validator ? [programOf(validator)] : [],
    },
  };
}

/** Leaves it a draft, which its author can run code on. */
export async function createProblem(admin: Client, slug: string, shape: Shape): Promise<void> {
  await admin.ok('POST', '/problems', definitionOf(slug, shape));
  const [sample, ...hidden] = testsOf(slug, shape);
  const path = `/problems/${slug}/tests`;
  await admin.ok('POST', path, { input: sample, sample: true });
  const zip = zipOf(hidden.map((content, index) => ({ name: `${index + 1}.in`, content })));
  const { status, body } = await admin.upload(`${path}/upload`, 'tests.zip', zip);
  if (status !== 201) throw new Error(`The tests were refused: ${body.detail}`);
}
