import { excerpt } from '@/judge/contract/excerpt';
import { splitCalls } from '@/judge/contract/input/calls';
import { parseLiteral } from '@/judge/contract/literal-reader';
import type { ClassSignature } from '@/judge/contract/signature';
import type { Literal, Value } from '@/judge/contract/value';
import type { ValueType } from '@/judge/contract/value-type';
import { formatLiteral } from '../cells';
import { findDifferences, isUnordered, type ValueRule } from './differences';
import { type Answers, describeUnpaired, knownPartsOf, quote } from './draw-answers';
import type { CaseDrawing, Sentence } from './drawing';

const MOST_CALLS = 64;
const LONGEST_ENTRY = 200;
/** Any scalar will do for a call that gives null. */
const NOTHING: ValueType = { kind: 'int' };

interface Call {
  text: string;
  answerType: ValueType;
}

function callsOf(values: Value[], { name, methods }: ClassSignature): Call[] {
  const { constructed, calls } = splitCalls(values);
  return [[name, ...constructed] as const, ...calls].map(([word, ...given]) => ({
    text: excerpt(`${word}(${given.map(formatLiteral).join(', ')})`, LONGEST_ENTRY),
    answerType: methods.find((method) => method.name === word)?.answerType ?? NOTHING,
  }));
}

function findFirstWrong(
  calls: Call[],
  [expected, actual]: Literal[],
  rule: ValueRule,
): { number: number; legend: Sentence[] } | undefined {
  if (!Array.isArray(expected) || !Array.isArray(actual)) return undefined;
  for (const [number, { text, answerType }] of calls.slice(0, expected.length).entries()) {
    const [wanted, given] = [expected[number], actual.at(number)];
    const differences = findDifferences(wanted, given, answerType, rule);
    if (differences.length === 0) continue;
    const params = { number, call: text, expected: quote(wanted), actual: quote(given) };
    const first: Sentence = { key: given === undefined ? 'callMissing' : 'call', params };
    const hasUnpaired = isUnordered(answerType, rule) && Array.isArray(given);
    return { number, legend: [first, ...(hasUnpaired ? describeUnpaired(differences) : [])] };
  }
  return undefined;
}

export function drawCalls(
  values: Value[],
  signature: ClassSignature,
  { texts, brokenRule }: Answers,
): CaseDrawing {
  const calls = callsOf(values, signature);
  const wrong =
    brokenRule?.rule === 'values'
      ? findFirstWrong(calls, knownPartsOf(texts), brokenRule)
      : undefined;
  const asText = { input: null, answers: [], legend: wrong?.legend ?? [] };
  if (calls.length > MOST_CALLS) return asText;

  const literals = texts.map(parseLiteral);
  const misfit = literals.findIndex((each) => !Array.isArray(each) || each.length > calls.length);
  const results = (literals.slice(0, misfit < 0 ? undefined : misfit) as Literal[][]).map(
    (answer) => answer.map((result) => excerpt(formatLiteral(result), LONGEST_ENTRY)),
  );
  const table = { calls: calls.map(({ text }) => text), results, firstWrong: wrong?.number };
  return { ...asText, calls: table };
}
