// Shrinking steps that take parts of an input away.
import type { LevelOrder } from '../../contract/binary-tree';
import { systemOf } from '../../contract/conform/demands';
import type { Draft } from '../../contract/conform/draft';
import type { Edge } from '../../contract/input/graph-faults';
import {
  everyPartOf,
  lengthOf,
  measure,
  optionOf,
  remembered,
  sizeIn,
  structureAt,
} from '../../contract/input/parts';
import { isNumber, type Structure, type TupleStructure } from '../../contract/input/structure';
import type { SizeRange } from '../../contract/spec';
import type { Value } from '../../contract/value';
import { MAX_CELLS } from '../space';
import { type Cuts, halving, type Kept, without } from './cuts';
import { cutShared, isSquare, keepElements } from './shared-size';
import type { Step } from './step';
import { subtreeSteps } from './tree-steps';

/** Undefined unless its length is its own, and can change. */
function freeSizeOf(structure: Structure): SizeRange | undefined {
  const size =
    sizeIn(structure) ?? (structure.kind === 'string' ? { min: 0, max: Infinity } : undefined);
  return size && !('equals' in size && size.equals) && size.min < size.max ? size : undefined;
}

const canShrink = remembered((structure) =>
  everyPartOf(structure).some(
    (part) =>
      part.kind === 'tree' ||
      freeSizeOf(part) ||
      (part.kind === 'tuple' && systemOf(part).own.some(({ role }) => role !== 'bound')),
  ),
);

/** The nodes that no edge touches are dropped at once, or an edge's ends become one node. */
function* nodeSteps(
  values: Value[],
  tuple: TupleStructure,
  name: string,
  length: number,
): Generator<Step> {
  const keeping = (changed: Value[], kept: Kept) =>
    cutShared(changed, tuple, { name, length, kept: [kept, kept], renumbers: true });
  for (const [index, { structure }] of tuple.fields.entries()) {
    const graph = 'graph' in structure ? structure.graph : undefined;
    if (graph?.nodes.equals?.name !== name) continue;
    const first = graph.from + graph.nodes.equals.offset;
    const edges = values[index] as Edge[];
    const touched = new Set(edges.flatMap(([from, to]) => [from - first, to - first]));
    const kept = [...touched].filter((place) => place >= 0).sort((one, other) => one - other);
    if (kept.length < length) yield () => keeping(values, kept);
    if (length > MAX_CELLS) continue;
    for (const [at, [from, to]] of edges.entries()) {
      if (from === to || to < first) continue;
      const merged = (edge: Edge) =>
        edge.map((end, column) => (column < 2 && end === to ? from : end));
      const rest = () => edges.toSpliced(at, 1).map(merged) as Value[];
      yield () => keeping(values.with(index, rest()), without(length, to - first));
    }
  }
}

function* sharedSizeSteps(values: Value[], tuple: TupleStructure, cuts: Cuts): Generator<Step> {
  for (const { name, span, role } of systemOf(tuple).own) {
    const stated = values[tuple.fields.findIndex((field) => field.name === name)];
    const length = (stated as number | undefined) ?? measure(name, values, tuple);
    if (role === 'bound' || length === undefined) continue;
    const range = { ...span, min: Math.max(0, Number(span.min)), max: Number(span.max) };
    const hasPlaces = everyPartOf(tuple).some(
      (part) => isNumber(part) && part.atMost?.name === name,
    );
    const hasColumns = isSquare(tuple, name);
    for (const group of length <= MAX_CELLS ? cuts(range, length) : []) {
      for (const rows of group) {
        for (const columns of hasColumns ? group : [rows]) {
          for (const renumbers of hasPlaces ? [true, false] : [false])
            yield () =>
              cutShared(values, tuple, { name, length, kept: [rows, columns], renumbers });
        }
      }
    }
    if (role === 'nodes' && cuts === halving) yield* nodeSteps(values, tuple, name, length);
  }
}

function* stepsIn(value: Value, structure: Structure, cuts: Cuts): Generator<Step<Draft>> {
  if (!canShrink(structure)) return;
  const parts = value as Value[];
  if (structure.kind === 'choice') {
    const [word, ...rest] = parts;
    for (const step of stepsIn(rest, optionOf(structure, word) as Structure, cuts))
      yield () => [word, ...(step() as Draft[])];
    return;
  }
  if (structure.kind === 'tuple') yield* sharedSizeSteps(parts, structure, cuts);
  const size = freeSizeOf(structure);
  for (const group of size ? cuts(size, lengthOf(parts, structure)) : [])
    for (const kept of group) yield () => keepElements(value, structure, kept);
  if (structure.kind === 'tree' && cuts === halving) yield* subtreeSteps(value as LevelOrder);
  if (structure.kind === 'string' || ('item' in structure && !canShrink(structure.item))) return;
  for (const [index, part] of parts.entries()) {
    for (const step of stepsIn(part, structureAt(structure, parts, index) as Structure, cuts))
      yield () => (parts as Draft[]).with(index, step());
  }
}

/**
 * Elements, rows, columns, nodes, calls and cases dropped, outermost first. By default also subtrees lifted
 * and edges contracted.
 */
export function sizeSteps(values: Value[], input: TupleStructure, cuts = halving): Iterable<Step> {
  return stepsIn(values, input, cuts) as Iterable<Step>;
}
