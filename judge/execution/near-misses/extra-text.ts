// Prompts, labels and debug lines. A line is told from the answer by its shape alone, and never by
// holding the right value: whatever looks like an answer stays, and so must be right.
import type { Note } from '../../contract/note';
import { linesOf, quoted, type Repair, type Texts, wordsOf } from './repair';

const NUMBER_OR_WORD = /(-?\d+(?:\.\d+)?(?:e[-+]?\d+)?)|\p{L}[\p{L}\p{N}_]*/gu;
const NUMBERS = '0';
const ASKS = /\b(?:enter|input|insert|type|give|please)\b|입력|\?\s*$|^>+\s*$/i;
const SHOWS_A_VALUE = /[:=]\s*[-[(]?\d/;
const TRACE_WORD = /^(?:debug|dbg|here|test)/i;
/** Where a prompt or a label may end: after its sign, or between a word and a number. */
const LEAD_END = /[:=?>]|(?<=[\p{L}.]) (?=-?\d)/gu;
/** Each costs a pass over its line. */
const MOST_LEAD_ENDS = 12;

interface Removal {
  text: string;
  isLine: boolean;
}

/** Any run of numbers is `0` and any run of words `a`, so that a longer answer has the same shape. */
function shapeOf(line: string): string {
  return line
    .replace(NUMBER_OR_WORD, (_, number?: string) => (number ? NUMBERS : 'a'))
    .replace(/\s+/g, '')
    .replace(/(.)\1+/g, '$1')
    .replace(/(\w)(\W\1)\2+/g, '$1$2');
}

function isPrompt(text: string): boolean {
  return ASKS.test(text) && !SHOWS_A_VALUE.test(text);
}

/** One more number, or one more word such as `Fizz`, is rather a fault in the algorithm. */
function isRemark(line: string, expected: string): boolean {
  if (/\p{L}/u.test(line))
    return /[:=?]/.test(line) || wordsOf(line).length > 1 || TRACE_WORD.test(line);
  if (/^\[|^[({].*,/.test(line)) return !/[[({]/.test(expected);
  return /\d/.test(line) && !/\d/.test(expected);
}

/** `i=0 sum=` is the start of a dump, and the `not` of `not prime` is a part of the answer. */
function isLead(lead: string, shapeOfRest: string): boolean {
  if (SHOWS_A_VALUE.test(lead) || !(/\p{L}/u.test(lead) || isPrompt(lead))) return false;
  if (/\d/.test(lead) && !/(?:[:?>]|\bis )$/.test(lead)) return false;
  return shapeOfRest === NUMBERS || (!lead.endsWith(' ') && /\p{L}{3}|[가-힣>]/u.test(lead));
}

function splitLead(line: string, shapes: Set<string>): [string, string] | null {
  const ends = [...line.matchAll(LEAD_END)].slice(-MOST_LEAD_ENDS);
  for (const { index } of ends) {
    const [lead, rest] = [line.slice(0, index + 1), line.slice(index + 1)];
    const shape = shapeOf(rest);
    if (shapes.has(shape) && isLead(lead, shape)) return [lead, rest];
  }
  return null;
}

/** A line as what comes before its answer, the answer, and what comes after. */
function splitLine(line: string, shapes: Set<string>): [string, string, string] | null {
  const trimmed = line.trimEnd();
  const stop = /(?:[.!]|\/n)$/.exec(trimmed)?.[0] ?? '';
  const sentence = trimmed.slice(0, trimmed.length - stop.length);
  if (shapes.has(shapeOf(sentence))) return ['', sentence, stop];
  const [whole, bare] = [splitLead(line, shapes), splitLead(sentence, shapes)];
  if (whole) return [...whole, ''];
  if (bare) return [...bare, stop];
  const [, number, unit] = /^(-?[\d.]+)( [\p{L} ]+)$/u.exec(sentence) ?? [];
  return number && shapes.has(NUMBERS) ? ['', number, unit + stop] : null;
}

function noteOn(removals: Removal[]): Note {
  const params = { text: quoted(removals[0].text), more: removals.length - 1 };
  if (removals.every(({ text }) => isPrompt(text))) return { key: 'nearMiss.prompt', params };
  const areLines = removals.every(({ isLine }) => isLine);
  return { key: areLines ? 'nearMiss.extraLines' : 'nearMiss.label', params };
}

function* withoutRemarks({ actual, expected }: Texts, shapes: Set<string>): Generator<Repair> {
  const removals: Removal[] = [];
  const kept = linesOf(actual).filter((line) => {
    const isLookalike = shapes.has(shapeOf(line)) && !(isPrompt(line) && !ASKS.test(expected));
    if (isLookalike || !isRemark(line.trim(), expected)) return true;
    removals.push({ text: line, isLine: true });
    return false;
  });
  if (removals.length > 0) yield { text: kept.join('\n'), note: noteOn(removals) };
}

/** Beside a labelled answer, a line that ends in a value would make both of them a dump. */
function isSentence(line: string): boolean {
  const hasValue = SHOWS_A_VALUE.test(line) || /\d\.?$/.test(line);
  return !hasValue && /\p{L}/u.test(line) && /[\s:?]/.test(line);
}

function* withoutLabels(actual: string, shapes: Set<string>): Generator<Repair> {
  const removals: Removal[] = [];
  const kept = linesOf(actual).flatMap((line) => {
    const asItIs = [{ answer: line, isLed: false }];
    if (line.trim() === '' || shapes.has(shapeOf(line))) return asItIs;
    const parts = splitLine(line, shapes);
    if (parts) {
      const [before, answer, after] = parts;
      for (const text of [before, after]) if (text) removals.push({ text, isLine: false });
      return [{ answer, isLed: before !== '' }];
    }
    if (!isSentence(line.trim())) return asItIs;
    removals.push({ text: line, isLine: true });
    return [];
  });
  if (removals.length === 0) return;
  const note = noteOn(removals);
  // Of the spaces after a prompt, any number may be the answer's own.
  for (const gap of [/^\s*/, /^ ?/, /^/]) {
    const lines = kept.map(({ answer, isLed }) => (isLed ? answer.replace(gap, '') : answer));
    yield { text: lines.join('\n'), note };
  }
}

export function* withoutExtraText(texts: Texts): Generator<Repair> {
  const shapes = new Set(linesOf(texts.expected).map(shapeOf));
  shapes.delete('');
  // With nothing to find, any text at all would count as extra.
  if (shapes.size === 0) return;
  yield* withoutRemarks(texts, shapes);
  yield* withoutLabels(texts.actual, shapes);
}

const INVISIBLE = /(?![\t\n\v\f\r])[\p{Cc}\p{Cf}]/gu;

export function* withoutInvisibles({ actual }: Texts): Generator<Repair> {
  const first = actual.match(INVISIBLE)?.[0].codePointAt(0);
  if (first === undefined) return;
  const code = `U+${first.toString(16).toUpperCase().padStart(4, '0')}`;
  yield {
    text: actual.replace(INVISIBLE, ''),
    note: { key: 'nearMiss.invisible', params: { code } },
  };
}
