// Names the one slip that keeps an answer from being right. Each kind of slip proposes the answer
// without it, and only the problem's own comparison says whether that was all.
import { readAnswer } from '../../checkers/compare';
import type { Note } from '../../contract/note';
import { type Signature, signatureOf } from '../../contract/signature';
import { withoutExtraText, withoutInvisibles } from './extra-text';
import { withExpectedSeparators, withExpectedSpacing, withoutBrackets } from './layout';
import {
  type Attempt,
  fromArgument,
  fromPrints,
  fromPrintsOfMethods,
  noteIfUnchanged,
} from './misplaced';
import { inExpectedElementOrder, inExpectedOrder } from './order';
import { areSame, type Repair, wordsOf } from './repair';
import { inExpectedCase, inExpectedNumberFormat } from './spelling';

export type { Attempt };

/** A slip of this kind shows on a small input too, so a long answer is not worth the time. */
export const LONGEST_EXAMINED = 4096;
export const MOST_CHECKER_RUNS = 2;

function* repairsOfOutput(attempt: Attempt): Generator<Repair> {
  const { comparison } = attempt.rules;
  yield* withoutInvisibles(attempt);
  yield* inExpectedCase(attempt);
  yield* inExpectedNumberFormat(attempt);
  yield* withExpectedSpacing(attempt, comparison.rule === 'tokens' && !!comparison.spaceSensitive);
  yield* withoutBrackets(attempt);
  yield* withExpectedSeparators(attempt);
  yield* withoutExtraText(attempt);
  yield* inExpectedOrder(attempt);
}

function* repairsOfValue(attempt: Attempt, signature: Signature): Generator<Repair> {
  if (signature.kind === 'class') yield* fromPrintsOfMethods(attempt, signature);
  else yield* [...fromArgument(attempt, signature), ...fromPrints(attempt, signature)];
  const [given, wanted] = [attempt.actual, attempt.expected].map((text) => {
    const read = readAnswer(text, signature);
    return 'value' in read ? read.value : null;
  });
  if (given === null || wanted === null) return;
  yield* inExpectedCase(attempt);
  if (typeof given === 'string' && typeof wanted === 'string') {
    const texts = { input: attempt.input, actual: given, expected: wanted };
    for (const { text, note } of withExpectedSpacing(texts, true))
      yield { text: JSON.stringify(text), note };
  }
  // A class's results have the order of its calls, and a tree's elements that of their places.
  if (signature.kind === 'function' && signature.answerType.kind !== 'tree')
    yield* inExpectedElementOrder(attempt, given);
}

/** Each text once, under the first note that leads to it. */
function repairsOf(attempt: Attempt, signature: Signature | null): Repair[] {
  const seen = new Set([attempt.actual]);
  const repairs = signature ? repairsOfValue(attempt, signature) : repairsOfOutput(attempt);
  return [...repairs].filter(({ text }) => !seen.has(text) && seen.add(text));
}

/** A checker is a process, so it gets only the likeliest: first those with the expected words. */
function worthAChecker(repairs: Repair[], { actual, expected }: Attempt): Repair[] {
  const hasWordsOf = (text: string) => (repair: Repair) =>
    Number(areSame(wordsOf(repair.text), wordsOf(text)));
  const [isExpected, isRespaced] = [hasWordsOf(expected), hasWordsOf(actual)];
  return repairs
    .toSorted(
      (one, other) => isExpected(other) - isExpected(one) || isRespaced(one) - isRespaced(other),
    )
    .slice(0, MOST_CHECKER_RUNS);
}

/** For a wrong answer on an input that its author may see. The note quotes both answers. */
export async function findNearMiss(
  attempt: Attempt,
  accepts: (answer: string) => Promise<boolean> | boolean,
): Promise<Note | null> {
  const { actual, expected, printed, argument = '', rules } = attempt;
  if ([actual, expected, printed, argument].some(({ length }) => length > LONGEST_EXAMINED))
    return null;
  const signature = signatureOf(rules);
  const repairs = repairsOf(attempt, signature);
  const tried = rules.comparison.rule === 'checker' ? worthAChecker(repairs, attempt) : repairs;
  for (const { text, note } of tried) if (await accepts(text)) return note;
  return signature?.kind === 'function' ? noteIfUnchanged(attempt, signature) : null;
}
