import type { BuiltProgram } from '../built-program';
import { readAnswer } from '../checkers/compare';
import { excerpt } from '../contract/excerpt';
import { formatInput, parseInput } from '../contract/input/text-form';
import type { JobResult, PreparedTest, PrepareJob, Rejection } from '../contract/job';
import { InvalidText, type Note } from '../contract/note';
import { signatureOf } from '../contract/signature';
import type { Rules } from '../contract/spec';
import { formatValue } from '../contract/value';
import type { Ruling } from '../contract/verdict';
import { answerOf } from '../decide';
import { withComparer } from './comparer';
import { encodeInput } from './data-cache';
import { toolRules } from './tools';
import type { Workbench } from './workbench';

const LARGEST_TEST_BYTES = 32 * 1024 * 1024;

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

/** Runs one of the problem's own programs, for which any failure is a fault of the problem. */
async function ask(
  program: BuiltProgram | Ruling,
  input: Buffer,
  rules: Rules,
  failure: Note['key'],
): Promise<string> {
  const refuse = ({ verdict }: Ruling) => new InvalidText({ key: failure, params: { verdict } });
  if ('verdict' in program) throw refuse(program);
  const answer = answerOf(await program.run(input, { answerBytes: LARGEST_TEST_BYTES / 2 }), rules);
  if ('verdict' in answer) throw refuse(answer);
  const signature = signatureOf(rules);
  if (!signature) return answer.text;
  const typed = readAnswer(answer.text, signature.answerType);
  if ('verdict' in typed) throw refuse(typed);
  return formatValue(typed.value);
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
