import { isDeepStrictEqual } from 'node:util';
import { readAnswer } from '@/judge/checkers/compare';
import { SHOWN_CHARACTERS } from '@/judge/contract/excerpt';
import { formatInput, parseInput } from '@/judge/contract/input/text-form';
import type { PreparedTest } from '@/judge/contract/job';
import { InvalidText } from '@/judge/contract/note';
import { signatureOf } from '@/judge/contract/signature';
import type { Rules } from '@/judge/contract/spec';
import { formatValue } from '@/judge/contract/value';
import type { Database } from '../db/database';
import { newTestId, type StoredTest, storeTestData } from '../problems/versions';
import type { Progress } from '../progress';
import { Refusal } from '../refusal';
import { readLines } from '../uploads/archive';
import { toLabel } from '../uploads/cases';
import type { Package } from './package';
import type { PackagedTest } from './test-data';

/** An input takes its canonical form. An answer is kept, and never computed anew. */
async function readTest(test: PackagedTest, rules: Rules): Promise<PreparedTest> {
  const [typed, expected] = [await readLines(test.input), await readLines(test.answer)];
  let input: string;
  try {
    input = formatInput(parseInput(typed, rules), rules);
  } catch (error) {
    if (!(error instanceof InvalidText)) throw error;
    throw new Refusal(422, 'invalidTest', {
      params: { origin: test.input.path },
      note: error.note,
    });
  }
  const signature = signatureOf(rules);
  if (!signature) return { input, expected };
  const answer = readAnswer(expected.trim(), signature.answerType);
  if ('value' in answer) return { input, expected: formatValue(answer.value) };
  const [note] = answer.explanation.notes;
  throw new Refusal(422, 'invalidTest', { params: { origin: test.answer.path }, note });
}

/** Stores the data, one test at a time. No problem refers to it yet. */
export async function storeTests(
  { db, progress }: { db: Database; progress: Progress },
  found: Package,
  packaged: PackagedTest[],
  rules: Rules,
): Promise<StoredTest[]> {
  const tests = new Map<string, StoredTest>();
  for (const [index, test] of packaged.entries()) {
    progress.signal.throwIfAborted();
    progress.report(index, packaged.length);
    const file = test.input.path;
    const data = await readTest(test, rules);
    const hashes = await storeTestData(db, data);
    const comparison = isDeepStrictEqual(test.comparison, rules.comparison)
      ? undefined
      : test.comparison;
    // Packages often link a sample into a secret group. Running it again can change no verdict.
    const key = JSON.stringify([hashes, comparison]);
    const twin = tests.get(key);
    if (twin) {
      found.warnings.push({ key: 'duplicateSkipped', params: { origin: file, name: twin.name } });
      continue;
    }
    const canBeShown = Math.max(data.input.length, data.expected.length) <= SHOWN_CHARACTERS;
    if (test.sample && !canBeShown)
      found.warn('sampleHidden', { file, limitKb: SHOWN_CHARACTERS / 1024 });
    const sample = test.sample && canBeShown;
    tests.set(key, { id: newTestId(), name: toLabel(test.name), sample, ...hashes, comparison });
  }
  return [...tests.values()];
}
