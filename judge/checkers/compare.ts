import { parseLiteral } from '../contract/literal-reader';
import type { NoteKey } from '../contract/note';
import { signatureOf } from '../contract/signature';
import type { Comparison, Rules } from '../contract/spec';
import { findTypeMismatch, type Value } from '../contract/value';
import { depthOf, type ValueType } from '../contract/value-type';
import { rule, type Ruling } from '../contract/verdict';
import { linesMatch } from './lines';
import { tokensMatch } from './tokens';
import { sorted, valuesMatch } from './values';

/** What a harness reports in place of a value, where that is a phrase and not the name of a type. */
const DESCRIBED_VALUES = new Map<string, NoteKey>([
  ['cyclic array', 'answer.cyclic'],
  ['huge integer', 'answer.hugeInteger'],
  ['array with no column sizes', 'answer.noColumnSizes'],
]);

/** A function's answer as a value of its declared type, or the reason that it is none. */
export function readAnswer(text: string, type: ValueType): { value: Value } | Ruling {
  const literal = parseLiteral(text);
  if (literal === null) return rule('WA', { key: 'answer.unreadable' });
  const mismatch = findTypeMismatch(literal, type);
  if (!mismatch) return { value: literal as Value };
  const { expected, found } = mismatch;
  const key = DESCRIBED_VALUES.get(found);
  return rule('WA', key ? { key } : { key: 'answer.type', params: { expected, found } });
}

function isRagged(rows: Value): boolean {
  return new Set((rows as Value[][]).map((row) => row.length)).size > 1;
}

function compareValues(
  actual: string,
  expected: string,
  type: ValueType,
  { tolerance, anyOrder }: Extract<Comparison, { rule: 'values' }>,
): Ruling {
  if (actual === expected) return rule('AC');
  const answer = readAnswer(actual, type);
  if ('verdict' in answer) return answer;
  const expectedValue = parseLiteral(expected) as Value;
  const arrange = (value: Value) => (anyOrder ? sorted(value) : value);
  if (valuesMatch(arrange(answer.value), arrange(expectedValue), tolerance)) return rule('AC');
  const ragged = depthOf(type) === 2 && isRagged(answer.value) && !isRagged(expectedValue);
  return ragged ? rule('WA', { key: 'answer.ragged' }) : rule('WA');
}

/** Compares an answer with the reference's, by the problem's rule: `AC` or `WA`. */
export function compareAnswers(actual: string, expected: string, rules: Rules): Ruling {
  const { comparison } = rules;
  switch (comparison.rule) {
    case 'tokens':
      return rule(tokensMatch(actual, expected, comparison) ? 'AC' : 'WA');
    case 'lines':
      return rule(linesMatch(actual, expected) ? 'AC' : 'WA');
    case 'checker':
      throw new Error('A checker is a program, and needs a sandbox');
    case 'values': {
      const signature = signatureOf(rules);
      if (!signature) throw new Error('Only the answers of functions compare as values');
      return compareValues(actual, expected, signature.answerType, comparison);
    }
  }
}
