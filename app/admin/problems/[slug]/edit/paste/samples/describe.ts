// From a layout, and what it read in the samples, to an input spec with names, types and bounds.
import groupBy from 'lodash/groupBy.js';
import { findGraphFault } from '@/judge/contract/input/graph-faults';
import { formatReference } from '@/judge/contract/reference';
import type { Column, DeclaredParameter, Extent, InputSpec } from '@/judge/contract/spec';
import { TRAITS } from '@/judge/contract/value-type';
import { unusedName } from '../../draft';
import { type Cells, cellsOf, rangeOf, textCellsOf } from './cells';
import {
  type Count,
  type Ending,
  isCount,
  type Layout,
  type Line,
  type Reading,
  type Step,
  valueOf,
  type Width,
} from './reading';

/** The lines of one step, in one sample or case. */
interface Part {
  lines: Line[];
  reading: Reading;
}

/** A parameter that has yet to get a name from its stem. */
type Described = Omit<DeclaredParameter, 'name'> & { stem: string };

const COUNT_NAMES = 'nmkqpr';
const VALUE_NAMES = 'abcdefgh';
const LEAST_EDGES = 3;
const LEAST_DIGITS_IN_A_TEXT = 3;

function endingOf(
  given: Layout['cases'] | number | Count,
): Pick<DeclaredParameter, 'toEnd' | 'sentinel'> {
  if (given === 'end') return { toEnd: true };
  return typeof given === 'object' && 'sentinel' in given ? given : {};
}

function linesIn(parts: Part[]): Line[] {
  return parts.flatMap(({ lines }) => lines);
}

function columnIn(lines: Line[], index: number): string[] {
  return lines.map((line) => line[index]);
}

class Describer {
  readonly parameters: DeclaredParameter[] = [];
  /** The single values so far, by place. */
  private readonly values: DeclaredParameter[] = [];
  private readonly taken: string[] = [];
  /** The places that something has followed so far. */
  readonly followed = new Set<number>();

  /** `counts` are the places that are to be named as counts. */
  constructor(private readonly counts: Set<number>) {}

  add(step: Step, parts: Part[]): void {
    if (step.kind === 'values') {
      for (let index = 0; index < step.width; index++) this.addValue(parts, index, step.width);
      return;
    }
    const { stem, ...described } =
      step.kind === 'line' ? this.lineOf(step.width, parts) : this.runOf(step, parts);
    this.parameters.push({ name: this.name(stem), ...described });
  }

  private name(stem: string): string {
    const name = unusedName(stem, this.taken);
    this.taken.push(name);
    return name;
  }

  private letter(letters: string): string {
    return this.name([...letters].find((each) => !this.taken.includes(each)) ?? 'x');
  }

  private extentOf(given: Width | Ending, lengths: number[]): Extent {
    if (!isCount(given)) return typeof given === 'number' ? given : rangeOf(lengths);
    this.followed.add(given.place);
    return formatReference({ name: this.values[given.place].name, offset: given.offset });
  }

  /** The earlier whole numbers that pass the test in every part. */
  private countWhere(parts: Part[], test: (lines: Line[], value: number) => boolean): Count[] {
    return this.values
      .map((_, place) => ({ place, offset: 0 }))
      .filter(({ place }) => this.values[place].type === 'int')
      .filter((count) => parts.every(({ lines, reading }) => test(lines, valueOf(count, reading))));
  }

  /** For words that are alone on their lines. Digits too are a text, if a number gives its length. */
  private loneCellsOf(parts: Part[]): Cells {
    const words = columnIn(linesIn(parts), 0);
    const cells = cellsOf(words);
    const counts = this.countWhere(parts, (lines, value) =>
      lines.every(([word]) => [...word].length === value),
    );
    const count = counts.find(({ place }) => !this.followed.has(place)) ?? counts.at(0);
    const areDigits =
      words.length > 1 &&
      words.every((word) => /^\d+$/.test(word)) &&
      words.some((word) => word.length >= LEAST_DIGITS_IN_A_TEXT);
    if (!count || !(cells.type === 'string' || areDigits)) return cells;
    return { ...textCellsOf(words), length: this.extentOf(count, []) };
  }

  private addValue(parts: Part[], index: number, width: number): void {
    const cells = width === 1 ? this.loneCellsOf(parts) : cellsOf(columnIn(linesIn(parts), index));
    const usual = this.counts.has(this.values.length) ? COUNT_NAMES : VALUE_NAMES;
    const name = this.letter(cells.type === 'string' ? 'stuvw' : usual);
    const parameter = { name, size: [], ...cells, ...(index > 0 && { sameLine: true }) };
    this.values.push(parameter);
    this.parameters.push(parameter);
  }

  private lineOf(width: Width, parts: Part[]): Described {
    const lines = linesIn(parts);
    if (width === 'text') {
      const cells = textCellsOf(lines.map((line) => line.join(' ')));
      return { stem: 'line', size: [], ...cells, wholeLine: true };
    }
    const { type, ...cells } = cellsOf(lines.flat());
    return {
      stem: TRAITS[type].isText ? 'words' : 'numbers',
      type: `${type}[]`,
      size: [
        this.extentOf(
          width,
          lines.map(({ length }) => length),
        ),
      ],
      ...cells,
      ...(type === 'string' && { linePerItem: false }),
      ...(width === 'any' && { toEnd: true }),
    };
  }

  private runOf({ width, height }: Extract<Step, { kind: 'lines' }>, parts: Part[]): Described {
    const rows = this.extentOf(
      height,
      parts.map(({ lines }) => lines.length),
    );
    const { size, ...rest } = this.rowsOf(width, height, parts);
    return { ...rest, size: [rows, ...size], ...endingOf(height) };
  }

  /** Its `size` lacks the number of rows. */
  private rowsOf(width: Width, height: number | Count | Ending, parts: Part[]): Described {
    const lines = linesIn(parts);
    if (width === 'command')
      return { stem: 'commands', type: 'string[]', size: [], commands: this.commandsOf(lines) };
    if (width === 'text') return { ...this.lineOf(width, parts), stem: 'lines', type: 'string[]' };
    if (width === 1) {
      const { type, ...cells } = this.loneCellsOf(parts);
      const stem =
        typeof cells.length === 'string' ? 'grid' : TRAITS[type].isText ? 'words' : 'numbers';
      const layout = type !== 'string' && { linePerItem: true };
      return { stem, type: `${type}[]`, size: [], ...cells, ...layout };
    }
    const rows = width === 'stated' ? lines.map((line) => line.slice(1)) : lines;
    const size = [
      this.extentOf(
        width,
        rows.map(({ length }) => length),
      ),
    ];
    const { type, ...cells } = cellsOf(rows.flat());
    const plain: Described = {
      stem: isCount(width) ? 'grid' : 'rows',
      type: `${type}[][]`,
      size,
      ...cells,
    };
    if (width === 'stated') return { ...plain, rowLengths: true };
    return typeof width === 'number' ? this.tableOf(plain, height, parts) : plain;
  }

  /** Rows of a fixed width. */
  private tableOf(plain: Described, height: number | Count | Ending, parts: Part[]): Described {
    const lines = linesIn(parts);
    const columns = lines[0].map((_, index) => cellsOf(columnIn(lines, index)));
    const graph = columns.length <= 4 ? this.graphOf(height, parts) : undefined;
    const table = graph ? { stem: 'edges', graph } : { stem: plain.stem };
    const { size } = plain;
    const kinds = new Set(columns.map(({ type }) => (type === 'long' ? 'int' : type)));
    if (kinds.size === 1 && !graph) return plain;
    if (kinds.size === 1 && columns.length === 2) return { ...table, type: 'int[][]', size };
    const named = columns.map((cells, index): Column => {
      if (graph && index < 2) return { name: this.name(index === 0 ? 'u' : 'v') };
      return {
        name: graph && TRAITS[cells.type].isNumber ? this.name('weight') : this.letter('xyz'),
        ...cells,
      };
    });
    return { ...table, type: `${columns[0].type}[][]`, size, columns: named };
  }

  /** If the first two columns stay within some number, which does not count the rows as well. */
  private graphOf(height: number | Count | Ending, parts: Part[]): DeclaredParameter['graph'] {
    const edgesIn = (lines: Line[]) =>
      lines.map((line) => line.slice(0, 2).map(Number) as [number, number]);
    const ends = edgesIn(linesIn(parts)).flat();
    if (ends.length < 2 * LEAST_EDGES || !ends.every((end) => Number.isInteger(end) && end >= 0))
      return undefined;
    const from = Number(!ends.includes(0));
    const count = this.countWhere(parts, (lines, nodes) =>
      edgesIn(lines)
        .flat()
        .every((end) => end < from + nodes),
    ).find(({ place }) => !isCount(height) || height.place !== place || height.offset < 0);
    // Most of a graph's nodes have an edge, which is not so of coordinates under a limit.
    if (!count || parts.every(({ lines, reading }) => valueOf(count, reading) > 2 * lines.length))
      return undefined;
    const holds = (flags: Partial<Record<'simple' | 'connected' | 'acyclic', boolean>>) =>
      parts.every(({ lines, reading }) => {
        const nodes = valueOf(count, reading);
        const usual = { from, directed: false, simple: false, connected: false, acyclic: false };
        return !findGraphFault(edgesIn(lines), nodes, {
          ...usual,
          nodes: { min: nodes, max: nodes },
          ...flags,
        });
      });
    const isOneFewer = isCount(height) && height.place === count.place;
    const flags = [...(isOneFewer ? [{ connected: true, acyclic: true }] : []), { simple: true }];
    return { nodes: this.extentOf(count, []) as string, from, ...flags.find(holds) };
  }

  private commandsOf(lines: Line[]): DeclaredParameter['commands'] {
    const groups = Object.values(groupBy(lines, ([word]) => ` ${word}`));
    return groups.map((own) => ({
      word: own[0][0],
      parameters: own[0].slice(1).map((_, index) => ({
        name: unusedName('xyz'[index] ?? `x${index + 1}`, this.taken),
        ...cellsOf(columnIn(own, index + 1)),
      })),
    }));
  }
}

export function describe({ cases, steps }: Layout, samples: Reading[][]): InputSpec {
  function describeWith(counts: Set<number>): Describer {
    const describer = new Describer(counts);
    for (const [index, step] of steps.entries())
      describer.add(
        step,
        samples.flat().map((reading) => ({ reading, lines: reading.parts[index] })),
      );
    return describer;
  }
  // Twice, since only what follows a number shows that it is a count.
  const { parameters } = describeWith(describeWith(new Set()).followed);
  const counted = rangeOf(
    samples.map(({ length }) => length),
    10,
  );
  return { sizes: {}, parameters, ...(cases && { cases: { ...counted, ...endingOf(cases) } }) };
}
