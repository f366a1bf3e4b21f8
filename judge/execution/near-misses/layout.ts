// The right items, with other brackets, separators or spaces around them.
import type { Note } from '../../contract/note';
import { areSame, laidOutAs, linesOf, quoted, type Repair, type Texts, wordsOf } from './repair';

const ITEM = /[^\s,;]+/g;
const WORD = /\S+/g;
const PRINTED_LIST = /^\s*(?:\[.*\]|\(.*,.*\)|\{.*\})\s*$/s;
const SPACE_SIGNS: Partial<Record<string, string>> = {
  ' ': '␣',
  '\t': '⇥',
  '\n': '↵',
  '\r': '\\r',
};
const SHOWN_BEFORE_DIFFERENCE = 20;

export function* withoutBrackets({ actual, expected }: Texts): Generator<Repair> {
  // Where the answer has brackets of its own, they are what the problem is about.
  if (/[[\](){}]/.test(expected) || !PRINTED_LIST.test(actual)) return;
  const rows = actual.split(/[\])}][\s,]*[[({]/).map((row) => row.match(/[^\s,[\](){}'"]+/g) ?? []);
  const note: Note = { key: 'nearMiss.brackets', params: { found: quoted(actual) } };
  for (const gap of [' ', '\n', ', ', ','])
    yield { text: `${rows.map((row) => row.join(gap)).join('\n')}\n`, note };
}

function firstDifferentLines(actual: string[], expected: string[]): [number, string, string] {
  let index = 0;
  while (index < actual.length && actual[index] === expected[index]) index++;
  return [index + 1, actual.at(index) ?? '', expected.at(index) ?? ''];
}

/** The first line that differs, from shortly before it does, and with its spaces made visible. */
function noteOnLayout(
  key: 'nearMiss.separators' | 'nearMiss.spacing',
  { actual, expected }: Texts,
  countsLineEnds: boolean,
): Note {
  const split = (text: string) =>
    countsLineEnds ? text.split(/(?<=\n)/) : linesOf(text).map((line) => `${line.trimEnd()}\n`);
  const [line, found, wanted] = firstDifferentLines(split(actual), split(expected));
  let same = 0;
  while (same < found.length && found[same] === wanted[same]) same++;
  const start = Math.max(0, same - SHOWN_BEFORE_DIFFERENCE);
  const show = (text: string) => {
    const signs = text.slice(start).replace(/\s/g, (space) => SPACE_SIGNS[space] ?? '\ufffd');
    return (start > 0 ? '…' : '') + quoted(signs);
  };
  return { key, params: { line, found: show(found), expected: show(wanted) } };
}

export function* withExpectedSeparators(texts: Texts): Generator<Repair> {
  const { actual, expected } = texts;
  const separatorsOf = (text: string) => text.replace(/[^,;]/g, '');
  const [items, wanted] = [actual, expected].map((text) => [...(text.match(ITEM) ?? [])]);
  if (separatorsOf(actual) === separatorsOf(expected)) return;
  if (items.length === 0 || items.length !== wanted.length) return;
  const note = noteOnLayout('nearMiss.separators', texts, false);
  yield { text: laidOutAs(expected, ITEM, items), note };
}

function rowsOf(text: string): string[][] {
  return linesOf(text)
    .map(wordsOf)
    .filter((row) => row.length > 0);
}

/** Rows of other lengths, as in a triangle that stands on its head, are another answer. */
function haveLikeRows(one: string[][], other: string[][]): boolean {
  const isPlain = (rows: string[][]) => rows.length === 1 || rows.every((row) => row.length === 1);
  const lengthsOf = (rows: string[][]) => rows.map((row) => row.length).join();
  return isPlain(one) || isPlain(other) || lengthsOf(one) === lengthsOf(other);
}

/** One has its items run together. `1 23` for `12 3` is not that, and `**` for two rows of `*` is chance. */
function isRunTogether(one: string[][], other: string[][]): boolean {
  const joined = (rows: string[][]) => rows.map((row) => row.join(''));
  const isOf = (glued: string[][], apart: string[][]) =>
    areSame(glued.flat(), joined(apart)) || areSame(glued.flat(), [joined(apart).join('')]);
  const isOneSign = /^(\W)\1*$/.test(joined(one).join(''));
  return !isOneSign && (isOf(one, other) || isOf(other, one));
}

/** `countsLineEnds` is for a rule that minds even the spaces at the end of a line. */
export function* withExpectedSpacing(texts: Texts, countsLineEnds: boolean): Generator<Repair> {
  const { actual, expected } = texts;
  const [rows, wanted] = [rowsOf(actual), rowsOf(expected)];
  const note = noteOnLayout('nearMiss.spacing', texts, countsLineEnds);
  if (rows.flat().length === wanted.flat().length && haveLikeRows(rows, wanted))
    yield { text: laidOutAs(expected, WORD, rows.flat()), note };
  else if (isRunTogether(rows, wanted)) yield { text: expected, note };
}
