import { excerpt, SHOWN_CHARACTERS } from '@/judge/contract/excerpt';
import { LiteralReader, parseLiteral } from '@/judge/contract/literal-reader';
import { InvalidText } from '@/judge/contract/note';
import type { Comparison } from '@/judge/contract/spec';
import type { Literal } from '@/judge/contract/value';
import { arrayOf, type ValueType } from '@/judge/contract/value-type';
import { formatLiteral, rowsOf } from '../cells';
import { type Difference, findDifferences, nameOfPlace } from './differences';
import { drawValue } from './draw-value';
import type { CaseDrawing, Sentence } from './drawing';
import { type AnswerContext, formOfAnswers } from './forms';
import { findFirstDifference } from './text-differences';

const LONGEST_QUOTE = 40;
const MOST_QUOTED = 3;
const SIDES = ['expected', 'actual'] as const;
const LETTERS = arrayOf(arrayOf({ kind: 'char' }));

export type DrawnAnswers = Pick<CaseDrawing, 'answers' | 'legend'>;

/** The reference's, and then the one that is compared with it, if any. */
export interface Answers {
  texts: string[];
  /** The rule by which the second is wrong. Undefined if it is not. */
  brokenRule?: Comparison;
}

export function quote(literal: Literal | undefined): string {
  return literal === undefined ? '' : excerpt(formatLiteral(literal), LONGEST_QUOTE);
}

/** The whole items at the start of an array whose text was cut short. */
function leadingItemsOf(text: string): Literal[] {
  const reader = new LiteralReader(text);
  const items: Literal[] = [];
  try {
    if (!reader.take(/\[/y)) return items;
    for (let item = reader.read(); reader.take(/,/y); item = reader.read()) items.push(item);
  } catch (error) {
    if (!(error instanceof InvalidText)) throw error;
  }
  return items;
}

/** Both answers as far as both are known. */
export function knownPartsOf(texts: string[]): Literal[] {
  const literals = texts.map(parseLiteral);
  if (literals.every((literal) => literal !== undefined)) return literals;
  const starts = texts.map((text, index) => literals[index] ?? leadingItemsOf(text));
  const known = starts.flatMap((start, index) =>
    literals[index] === undefined ? (start as Literal[]).length : [],
  );
  return starts.map((start) => (Array.isArray(start) ? start.slice(0, Math.min(...known)) : []));
}

export function describeUnpaired(differences: Difference[]): Sentence[] {
  return SIDES.flatMap((side) => {
    const items = differences.map((each) => each[side]).filter((item) => item !== undefined);
    const values = items.slice(0, MOST_QUOTED).map(quote).join(', ');
    const params = { values, more: Math.max(0, items.length - MOST_QUOTED) };
    return items.length > 0 ? { key: side === 'expected' ? 'missing' : 'extra', params } : [];
  });
}

/** A program's output, or a string, around its first difference. */
export function drawTexts(
  { texts, brokenRule }: Answers,
  unit: 'line' | 'character',
): DrawnAnswers {
  // Where a checker decides, a difference from the reference's answer is no evidence.
  const isCompared = brokenRule && brokenRule.rule !== 'checker';
  const spans = isCompared && findFirstDifference(texts[0], texts[1], brokenRule);
  // Past this point a long answer was cut, and what differs is only the ellipsis.
  if (!spans || spans.some(({ end }) => end > SHOWN_CHARACTERS)) return { answers: [], legend: [] };
  const lines = texts[1].slice(0, spans[1].start).split('\n');
  const params = { line: lines.length, column: [...lines[lines.length - 1]].length + 1 };
  return {
    answers: texts.map((text, index) => ({ kind: 'difference', text, span: spans[index] })),
    legend: [{ key: unit, params }],
  };
}

function describeDifferences(
  differences: Difference[],
  type: ValueType,
  areGrids: boolean,
): Sentence {
  const [{ path, expected, actual }] = differences;
  if (areGrids && differences.every((each) => each.path.length === 2)) {
    const [row, column] = path.map((index) => index + 1);
    return { key: 'cells', params: { count: differences.length, row, column } };
  }
  const place = excerpt(nameOfPlace(path, type), 2 * LONGEST_QUOTE);
  const key =
    expected === undefined ? 'firstExtra' : actual === undefined ? 'firstMissing' : 'first';
  return { key, params: { place, expected: quote(expected), actual: quote(actual) } };
}

export function drawAnswers(
  { texts, brokenRule }: Answers,
  type: ValueType,
  context: AnswerContext,
): DrawnAnswers {
  const literals = texts.map(parseLiteral);
  if (type.kind === 'string') {
    // Quotes stay unless both are strings: then they are what tells "1" from 1.
    const areStrings = literals.every((literal) => typeof literal === 'string');
    return drawTexts({ texts: areStrings ? literals : texts, brokenRule }, 'character');
  }
  const whole = literals.filter((literal) => literal !== undefined);
  const isCut = whole.length < texts.length;
  const form = formOfAnswers(whole, type, context);

  // What a cut answer lacks may be in its rest, unless each item has one place to be.
  const isKnown = !isCut || !(context.isUnordered || type.kind === 'tree');
  // One that is no array at all has no part to mark. The verdict's explanation speaks of it.
  const areArrays = whole.every((literal) => Array.isArray(literal));
  const hasLetters = form.kind === 'board' && !isCut;
  let differences: Difference[] = [];
  if (brokenRule?.rule === 'values' && form.kind !== 'scalar' && isKnown && areArrays) {
    const [expected, actual] = hasLetters ? whole.map(rowsOf) : knownPartsOf(texts);
    differences = findDifferences(expected, actual, hasLetters ? LETTERS : type, brokenRule);
  }

  const answers = literals.map((literal, index) => {
    const own = differences.filter((each) => !context.isUnordered || SIDES[index] in each);
    const marks = own.map(({ path }) => path);
    const drawing = literal === undefined ? null : drawValue(literal, form, marks, whole);
    return drawing?.kind === 'empty' ? null : drawing;
  });
  if (differences.length === 0) return { answers, legend: [] };
  if (context.isUnordered) return { answers, legend: describeUnpaired(differences) };
  const areGrids = answers.every((answer) => answer?.kind === 'grid');
  return { answers, legend: [describeDifferences(differences, type, areGrids)] };
}
