// The parts that two programs have in common. This runs in a thread.
import sortBy from 'lodash/sortBy.js';
import { fingerprintsOf, runsOf, TOKENS_IN_A_ROW } from './fingerprints';
import type { Program, Run, Span, Token } from './token';

export interface Mark extends Span {
  /** Starter code and what most of the class wrote match too, but do not count. */
  counts: boolean;
}

export interface Marking {
  programs: Program[];
  uncounted: number[];
}

/** What is no token, and so does not interrupt a mark. */
const LAYOUT = /^[\s{};"'`]*$/;

/** Shorter matches add to the score, but any two programs have some, all over the page. */
const SHORTEST_MARK = 8;

/** The tokens of `own` that are in a stretch of this length which `other` has too. */
function sharedTokens(
  own: Run[],
  other: Run[],
  length: number,
  leftOut: number[] = [],
): Set<Token> {
  const hashes = new Set(fingerprintsOf(other, length).map(({ hash }) => hash));
  for (const hash of leftOut) hashes.delete(hash);
  const shared = fingerprintsOf(own, length).filter(({ hash }) => hashes.has(hash));
  return new Set(shared.flatMap(({ tokens }) => tokens));
}

function toMarks(source: string, shown: Set<Token>, counted: Set<Token>): Mark[] {
  const marks: Mark[] = [];
  for (const token of sortBy([...shown], 'start')) {
    const { start, end } = token;
    if (start === end) continue;
    const [last, counts] = [marks.at(-1), counted.has(token)];
    if (last?.counts === counts && LAYOUT.test(source.slice(last.end, start))) last.end = end;
    else marks.push({ start, end, counts });
  }
  return marks;
}

/** For each of the two, in order and without overlap. */
export async function markPair({ programs, uncounted }: Marking): Promise<Mark[][]> {
  const sides = await Promise.all(programs.map(async (each) => (await runsOf(each)) ?? []));
  return sides.map((own, side) => {
    const other = sides[1 - side];
    const shown = sharedTokens(own, other, SHORTEST_MARK);
    const counted = sharedTokens(own, other, TOKENS_IN_A_ROW, uncounted);
    return toMarks(programs[side].source, shown, counted);
  });
}
