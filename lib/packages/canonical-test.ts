import { readAnswer } from '@/judge/checkers/compare';
import { formatInput, parseInput } from '@/judge/contract/input/text-form';
import type { PreparedTest } from '@/judge/contract/job';
import { InvalidText, type Note } from '@/judge/contract/note';
import { signatureOf } from '@/judge/contract/signature';
import type { Rules } from '@/judge/contract/spec';
import { formatValue } from '@/judge/contract/value';

export interface TypedTest extends PreparedTest {
  rules: Rules;
}

/** An input takes its canonical form. An answer is kept, and never computed anew. */
export function toCanonical({
  input: typed,
  expected,
  rules,
}: TypedTest): PreparedTest | { invalid: 'input' | 'answer'; note: Note } {
  let input: string;
  try {
    input = formatInput(parseInput(typed, rules), rules);
  } catch (error) {
    if (!(error instanceof InvalidText)) throw error;
    return { invalid: 'input', note: error.note };
  }
  const signature = signatureOf(rules);
  if (!signature) return { input, expected };
  const answer = readAnswer(expected.trim(), signature);
  if ('value' in answer) return { input, expected: formatValue(answer.value) };
  return { invalid: 'answer', note: answer.explanation.notes[0] };
}
