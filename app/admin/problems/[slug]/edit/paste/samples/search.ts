// Finds the layouts that fit all samples, simplest first. A layout costs what it takes to describe, so
// one that explains many lines by a count beats one that lists them.
import sortedLastIndexBy from 'lodash/sortedLastIndexBy.js';
import {
  type Count,
  type Ending,
  isCount,
  type Layout,
  type Line,
  linesOf,
  type Reading,
  readWhole,
  startOf,
  type Step,
  take,
  valueOf,
  type Width,
} from './reading';

const COSTS = {
  line: 1,
  value: 0.5,
  run: 1.2,
  text: 2,
  cases: 2.5,
  sentinel: 0.5,
  /** Nothing in the input says how long it is. */
  fixed: 4,
  open: 4.5,
  /** For `n - 1` and `n + 1`. */
  below: 0.6,
  above: 2,
  reuse: 0.3,
  /** A count of one or two in every sample is as likely to be chance. */
  tiny: 1,
  /** Earlier numbers count earlier things. */
  place: 0.01,
};
const MOST_STEPS = 8;
const MOST_ON_A_LINE = 8;
const MOST_COUNTS = 12;
const MOST_COMMANDS = 16;
const LEAST_UNCOUNTED_LINES = 4;
const MOST_TRIED = 1500;
const SENTINEL = /^(?:(?:0|-1)(?: (?:0|-1))*|[.#*]|end|stop|quit|exit)$/i;

interface Attempt extends Layout {
  /** Of each sample, or of its first case. */
  readings: Reading[];
  cost: number;
}

type Priced<Item> = [item: Item, cost: number];

export function isNumeric(word: string): boolean {
  return /^-?\d+(?:\.\d+)?$/.test(word);
}

function countsIn({ steps, readings }: Attempt): Priced<Count>[] {
  const used = steps.flatMap((step) => [step.width, ...('height' in step ? [step.height] : [])]);
  return readings[0].values.slice(0, MOST_COUNTS).flatMap((_, place): Priced<Count>[] => {
    const isUsed = used.some((each) => isCount(each) && each.place === place);
    const cost = place * COSTS.place + Number(isUsed) * COSTS.reuse;
    return [COSTS.below, 0, COSTS.above].map((forOffset, index) => {
      const count = { place, offset: index - 1 };
      const [first, ...others] = readings.map((reading) => valueOf(count, reading));
      const isTiny = first <= 2 && others.every((other) => other === first);
      return [count, cost + forOffset + Number(isTiny) * COSTS.tiny];
    });
  });
}

/** Few first words, each of which always has as many values after it. */
function areCommands(lines: Line[]): boolean {
  const widths = new Map(lines.map((line) => [line[0], line.length]));
  if (widths.size > MOST_COMMANDS || lines.some((line) => widths.get(line[0]) !== line.length))
    return false;
  const words = [...widths.keys()];
  const repeat = widths.size * 2 <= lines.length;
  const takeNumbers = lines.some((line) => line.slice(1).some(isNumeric));
  if (new Set(widths.values()).size > 1)
    return words.some(isNumeric)
      ? repeat && words.every((word) => /^\d$/.test(word))
      : takeNumbers || repeat;
  return repeat && takeNumbers && !words.some(isNumeric);
}

function isText(lines: Line[]): boolean {
  return lines.some((line) => line.length > 1) && !lines.some((line) => line.every(isNumeric));
}

function widthsOf(lines: Line[], counts: Priced<Count>[]): Priced<Width>[] {
  const lengths = [...new Set(lines.map((line) => line.length))];
  // Rows of two or three are usual, whatever number happens to say so too.
  const isUsual = lengths.length === 1 && lengths[0] <= 3;
  const widths: Priced<Width>[] = counts.map(([count, cost]) => [
    count,
    cost + (isUsual ? 0.2 : 0),
  ]);
  if (lengths.length === 1) widths.push([lengths[0], isUsual ? 0.1 : 0.5]);
  else widths.push(['stated', 0.3]);
  if (areCommands(lines)) widths.push(['command', lengths.length > 1 ? 0.4 : 0]);
  if (isText(lines)) widths.push(['text', COSTS.text]);
  return widths;
}

function sentinelOf(samples: Line[][]): Ending | undefined {
  const [sentinel, ...others] = samples.map((lines) => lines[lines.length - 1].join(' '));
  return SENTINEL.test(sentinel) && others.every((last) => last === sentinel)
    ? { sentinel }
    : undefined;
}

/** Of a run that takes all the lines that are left. */
function lastHeightsOf({ cases, readings }: Attempt): Priced<number | Ending>[] {
  if (cases) return [];
  const left = [...new Set(readings.map(({ lines, at }) => lines.length - at))];
  if (left.includes(0)) return [];
  const sentinel = sentinelOf(readings.map(({ lines }) => lines));
  const heights: Priced<number | Ending>[] = [];
  if (sentinel && !left.includes(1) && Math.max(...left) > 2)
    heights.push([sentinel, COSTS.sentinel]);
  if (left.length > 1) heights.push(['end', COSTS.open]);
  else if (left[0] >= LEAST_UNCOUNTED_LINES) heights.push([left[0], COSTS.fixed]);
  return heights;
}

function* nextSteps(attempt: Attempt): Generator<Priced<Step>> {
  const { cases, readings } = attempt;
  const counts = countsIn(attempt);
  const next = readings.flatMap(({ lines, at }) => lines.slice(at, at + 1));
  if (next.length === 0) return;
  const width = next[0].length;
  if (width <= MOST_ON_A_LINE) yield [{ kind: 'values', width }, COSTS.line + width * COSTS.value];
  else yield [{ kind: 'line', width }, COSTS.fixed];
  for (const [count, cost] of counts) yield [{ kind: 'line', width: count }, COSTS.line + cost];
  if (isText(next) && !next.flat().some(isNumeric))
    yield [{ kind: 'line', width: 'text' }, COSTS.line + COSTS.text];
  if (!cases && readings.every(({ lines, at }) => at === lines.length - 1))
    yield [{ kind: 'line', width: 'any' }, COSTS.line + COSTS.open];

  for (const [height, heightCost] of [...counts, ...lastHeightsOf(attempt)]) {
    const runs = readings.map((reading) => linesOf(height, reading));
    if (!runs.every((run) => run !== null) || runs.flat().length === 0) continue;
    for (const [each, cost] of widthsOf(runs.flat(), counts))
      yield [{ kind: 'lines', width: each, height }, COSTS.run + heightCost + cost];
  }
}

function firstAttempts(samples: Line[][]): Attempt[] {
  const attemptOf = (cases: Layout['cases'], cost: number): Attempt => {
    const readings = samples.map((lines) => startOf(lines, Number(cases === 'counted')));
    return { cases, steps: [], readings, cost };
  };
  const sentinel = sentinelOf(samples);
  const mayBeCounted = samples.every(([first]) => /^[1-9]\d*$/.test(first.join(' ')));
  return [
    attemptOf(undefined, 0),
    ...(mayBeCounted ? [attemptOf('counted', COSTS.cases)] : []),
    ...(sentinel ? [attemptOf(sentinel, COSTS.cases + COSTS.sentinel)] : []),
    attemptOf('end', COSTS.cases + COSTS.open),
  ];
}

/** Each with the readings of every sample. */
export function* layoutsOf(samples: Line[][]): Generator<[Layout, Reading[][]]> {
  const queue = firstAttempts(samples);
  for (const [tried, attempt] of queue.entries()) {
    if (tried === MOST_TRIED) return;
    const { cases, steps } = attempt;
    const wholes = samples.map((lines) => readWhole(attempt, lines));
    if (
      wholes.every((each) => each !== null) &&
      (!cases || wholes.some(({ length }) => length > 1))
    )
      yield [attempt, wholes];
    if (steps.length === MOST_STEPS) continue;
    for (const [step, cost] of nextSteps(attempt)) {
      const readings = attempt.readings.map((reading) => take(step, reading));
      if (!readings.every((reading) => reading !== null)) continue;
      const longer = { cases, steps: [...steps, step], readings, cost: attempt.cost + cost };
      // It costs more than this one, so it is yet to be reached.
      queue.splice(sortedLastIndexBy(queue, longer, 'cost'), 0, longer);
    }
  }
}
