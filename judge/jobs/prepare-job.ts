import type { BuiltProgram } from '../built-program';
import { excerpt } from '../contract/excerpt';
import { formatInput, parseInput } from '../contract/input/text-form';
import type { JobResult, PreparedTest, PrepareJob, Rejection } from '../contract/job';
import { InvalidText } from '../contract/note';
import type { Ruling } from '../contract/verdict';
import { withComparer } from './comparer';
import { encodeInput } from './data-cache';
import { ask, toolRules } from './tools';
import type { Workbench } from './workbench';

/** Maps items in order, and stops at the first one that is refused. */
async function mapOrReject<Item, Result>(
  items: Item[],
  convert: (item: Item, index: number) => Promise<Result>,
): Promise<Result[] | Rejection> {
  const results: Result[] = [];
  for (const [index, item] of items.entries()) {
    try {
      results.push(await convert(item, index));
    } catch (error) {
      if (error instanceof InvalidText) return { rejected: { index, note: error.note } };
      throw error;
    }
  }
  return results;
}

/** The drafts' inputs in their canonical form, generated where they are recipes. */
function collectInputs(
  { drafts, generator, rules }: PrepareJob,
  { data, withProgram }: Workbench,
): Promise<string[] | Rejection> {
  const generatorRules = toolRules(rules);
  const collect = (built?: BuiltProgram | Ruling) =>
    mapOrReject(drafts, async (draft) => {
      let text: string;
      if ('input' in draft) text = await data.text(draft.input);
      else if (!built) throw new Error('A recipe needs a generator');
      else
        text = await ask(
          built,
          Buffer.from(`${draft.recipe}\n`),
          generatorRules,
          'problem.generatorFailed',
        );
      return formatInput(parseInput(text, rules), rules);
    });
  return generator ? withProgram(generator, generatorRules, collect) : collect();
}

export async function prepareTests(
  job: PrepareJob,
  workbench: Workbench,
): Promise<JobResult<'prepare'>> {
  const { rules, reference, drafts } = job;
  const inputs = await collectInputs(job, workbench);
  if ('rejected' in inputs) return inputs;

  const tests = await workbench.withProgram(reference, rules, (built) =>
    withComparer(job, workbench, (compare) =>
      mapOrReject(inputs, async (input, index): Promise<PreparedTest> => {
        const expected = await ask(
          built,
          encodeInput(input, rules),
          rules,
          'problem.referenceFailed',
        );
        const claimed = drafts[index].expected?.replace(/^\ufeff/, '');
        if (
          claimed !== undefined &&
          (await compare(claimed, { input: () => input, expected })).verdict !== 'AC'
        ) {
          const params = { expected: excerpt(expected.trim(), 200) };
          throw new InvalidText({ key: 'problem.referenceDisagrees', params });
        }
        return { input, expected };
      }),
    ),
  );
  return 'rejected' in tests ? tests : { tests };
}
