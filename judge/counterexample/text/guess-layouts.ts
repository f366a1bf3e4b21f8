// Finds the layouts that fit every example, the shortest to describe first. A few small examples fit
// many by chance, so these are guesses, which `study.ts` puts to the validator.
import {
  type Count,
  type Cursor,
  cursorAtStart,
  type Layout,
  type Lines,
  type Part,
  read,
  type Repeat,
  type Shape,
} from './layout';

const MAX_STEPS = 800;
/** Of the guesses that have come equally far, only the cheapest go on. */
const GUESSES_AT_ONE_PLACE = 5;
const MAX_COUNTS_ON_A_LINE = 6;
/** Besides n itself: a tree's edges, a polynomial's coefficients, pairs. */
const FORMS = [
  { scale: 1, offset: 0 },
  { scale: 1, offset: -1 },
  { scale: 1, offset: 1 },
  { scale: 2, offset: 0 },
  { scale: 2, offset: -1 },
];
/** A word costs 1. A length that nothing announces costs much, since it fits anything. */
const COSTS = { line: 1, count: 0.9, oddForm: 1, letters: -1.4, anyTail: 7, toEnd: 5, cases: 2 };

interface Guess {
  parts: Part[];
  cost: number;
  /** One in each example. */
  cursors: Cursor[];
  nextId: number;
  /** While `parts` is the body of a repeat, of which only the first item has been read. */
  inside?: { times: Repeat['times']; outer: Guess };
}

function costOfCount(count: Repeat['times']): number {
  if ('linesLeft' in count) return COSTS.toEnd;
  return COSTS.count + COSTS.oddForm * (count.scale - 1 + Math.abs(count.offset));
}

function costOfShape({ width, tail, letters }: Shape): number {
  const ofTail = tail === 'any' ? COSTS.anyTail : tail ? costOfCount(tail) : 0;
  return COSTS.line + width + ofTail + (letters ? costOfCount(letters) + COSTS.letters : 0);
}

/** Every count that the lines so far could give. */
function countsIn({ parts, inside }: Guess): Count[] {
  const own = parts.flatMap((part) =>
    'body' in part
      ? []
      : Array.from({ length: Math.min(part.width, MAX_COUNTS_ON_A_LINE) }, (_, index) =>
          FORMS.map((form) => ({ shape: part.id, index, ...form })),
        ).flat(),
  );
  return inside ? [...countsIn(inside.outer), ...own] : own;
}

/** The cursors after a part. Null unless every example has it. */
function after(part: Part, cursors: Cursor[]): Cursor[] | null {
  const moved: Cursor[] = [];
  for (const cursor of cursors) {
    const copy = { ...cursor, lastLineOf: [...cursor.lastLineOf] };
    if (!read([part], copy)) return null;
    moved.push(copy);
  }
  return moved;
}

/** The shapes that the next line of some example has. */
function nextShapes({ cursors, nextId: id }: Guess, counts: Count[]): Shape[] {
  const unfinished = cursors.filter(({ lines, at }) => at < lines.length);
  const widths = new Set(unfinished.map(({ lines, at }) => lines[at].length));
  const shapes: Shape[] = [
    ...[...widths].map((width) => ({ id, width })),
    ...counts.flatMap((count) => [
      { id, width: 0, tail: count },
      { id, width: 1, tail: count },
      { id, width: 1, letters: count },
    ]),
    // A line that states its own length, perhaps after a name.
    ...[1, 2, 3].map((width) => ({
      id,
      width,
      tail: { shape: id, index: width - 1, ...FORMS[0] },
    })),
    { id, width: 0, tail: 'any' },
  ];
  return shapes.filter((shape) => unfinished.some((cursor) => after(shape, [cursor])));
}

function extended(guess: Guess, part: Part, cost: number): Guess[] {
  const cursors = after(part, guess.cursors);
  if (!cursors || cursors.every(({ at }, index) => at === guess.cursors[index].at)) return [];
  const parts = [...guess.parts, part];
  return [{ ...guess, parts, cursors, cost: guess.cost + cost, nextId: guess.nextId + 1 }];
}

function successorsOf(guess: Guess): Guess[] {
  const { parts, inside, cost, nextId } = guess;
  const counts = countsIn(guess);
  const shapes = nextShapes(guess, counts);
  const withLine = shapes.flatMap((shape) => extended(guess, shape, costOfShape(shape)));
  if (inside && parts.length === 0) return withLine;

  const endings = inside ? [] : [{ linesLeft: 0 }, { linesLeft: 1 }];
  const withRows = [...counts, ...endings].flatMap((times) =>
    shapes.flatMap((shape) => {
      const rows: Repeat = { times, body: [{ ...shape, isRow: true }] };
      return extended(guess, rows, costOfCount(times) + costOfShape(shape));
    }),
  );
  if (inside) {
    const cases: Repeat = { times: inside.times, body: parts as Repeat['body'] };
    const closed = parts.length > 1 ? extended({ ...inside.outer, cost, nextId }, cases, 0) : [];
    return [...withLine, ...withRows, ...closed];
  }
  const plain = counts.filter(({ scale, offset }) => scale === 1 && offset === 0);
  const opened = [...plain, ...endings].map((times) => ({
    ...guess,
    parts: [],
    cost: cost + COSTS.cases + costOfCount(times),
    inside: { times, outer: guess },
  }));
  return [...withLine, ...withRows, ...opened];
}

function placeOf({ cursors, inside }: Guess): string {
  const own = cursors.map(({ at }) => at).join();
  return inside ? `${placeOf(inside.outer)} ${JSON.stringify(inside.times)} ${own}` : own;
}

/** Give the small examples first: a guess that they refute is never tried on a large one. */
export function* guessLayouts(examples: Lines[]): Generator<{ layout: Layout; cost: number }> {
  const waiting: Guess[] = [
    { parts: [], cost: 0, cursors: examples.map(cursorAtStart), nextId: 0 },
  ];
  const visits = new Map<string, number>();
  for (let steps = 0; steps < MAX_STEPS;) {
    const guess = waiting.pop();
    if (!guess) return;
    if (!guess.inside && guess.cursors.every(({ lines, at }) => at === lines.length)) {
      yield { layout: guess.parts, cost: guess.cost };
      continue;
    }
    const place = placeOf(guess);
    const earlier = visits.get(place) ?? 0;
    if (earlier === GUESSES_AT_ONE_PLACE) continue;
    visits.set(place, earlier + 1);
    waiting.push(...successorsOf(guess).reverse());
    waiting.sort((one, other) => other.cost - one.cost);
    steps++;
  }
}
