// The outline of a stdin input, before anything has a type or a name, and how a sample is read by one.

/** The words of one line. */
export type Line = string[];

/** A number that an earlier line gave, by its place among all single values, with an offset. */
export interface Count {
  place: number;
  offset: number;
}

/** What each line of a step holds: so many words, its own length, a command, any text, or any words. */
export type Width = number | Count | 'stated' | 'command' | 'text' | 'any';

export type Ending = 'end' | { sentinel: string };

/** One line of single values, one line that is an array or a text, or a run of lines. */
export type Step =
  | { kind: 'values'; width: number }
  | { kind: 'line'; width: Width }
  | { kind: 'lines'; width: Width; height: number | Count | Ending };

export interface Layout {
  /** If the steps are one case of several, how those end. */
  cases?: 'counted' | Ending;
  steps: Step[];
}

/** An input or one case of it, as far as it has been read. */
export interface Reading {
  lines: Line[];
  /** The next line. */
  at: number;
  /** The single values so far. */
  values: string[];
  /** The lines of each step. */
  parts: Line[][];
}

export function isCount(given: Width | Ending): given is Count {
  return typeof given === 'object' && 'place' in given;
}

/** NaN if the value is no whole number. */
export function valueOf({ place, offset }: Count, { values }: Reading): number {
  return /^\d+$/.test(values[place]) ? Number(values[place]) + offset : NaN;
}

export function startOf(lines: Line[], at = 0): Reading {
  return { lines, at, values: [], parts: [] };
}

function hasWidth(line: Line, width: Width, reading: Reading): boolean {
  if (isCount(width)) return line.length === valueOf(width, reading);
  if (typeof width === 'number') return line.length === width;
  return width !== 'stated' || line[0] === `${line.length - 1}`;
}

/** The lines that a run takes, not counting its sentinel. */
export function linesOf(height: number | Count | Ending, reading: Reading): Line[] | null {
  const { lines, at } = reading;
  let count = lines.length - at;
  if (isCount(height)) count = valueOf(height, reading);
  else if (typeof height === 'number') count = height;
  else if (height !== 'end')
    count = lines.slice(at).findIndex((line) => line.join(' ') === height.sentinel);
  return count >= 0 && at + count <= lines.length ? lines.slice(at, at + count) : null;
}

/** Null if the next lines are not as the step says. */
export function take(step: Step, reading: Reading): Reading | null {
  const { width } = step;
  // An empty array is a blank line, and those are not read.
  const usual = isCount(width) && valueOf(width, reading) === 0 ? 0 : 1;
  const height = step.kind === 'lines' ? step.height : usual;
  const part = linesOf(height, reading);
  if (!part?.every((line) => hasWidth(line, width, reading))) return null;
  const hasSentinel = typeof height === 'object' && 'sentinel' in height;
  return {
    ...reading,
    at: reading.at + part.length + Number(hasSentinel),
    values: step.kind === 'values' ? [...reading.values, ...part[0]] : reading.values,
    parts: [...reading.parts, part],
  };
}

/** The cases of a sample, or its one reading. Null unless the layout takes every line of it. */
export function readWhole({ cases, steps }: Layout, lines: Line[]): Reading[] | null {
  const wanted = cases === 'counted' ? Number(lines[0].join(' ')) : cases ? null : 1;
  const end = lines.length - Number(typeof cases === 'object');
  const readings: Reading[] = [];
  let at = Number(cases === 'counted');
  while (at < end && readings.length !== wanted) {
    const reading = steps.reduce<Reading | null>(
      (before, step) => before && take(step, before),
      startOf(lines, at),
    );
    if (!reading || reading.at === at) return null;
    readings.push(reading);
    at = reading.at;
  }
  return at === end && (wanted ?? readings.length) === readings.length ? readings : null;
}
