// All the values that one step shows.
import type { Cell, Frame } from '@/judge/contract/recording/recording';
import { NODE_KINDS, type NodeKind } from '@/judge/contract/value-type';
import { type Chain, NodeGraph, nodeKindOf, type ShownTree } from './nodes';
import {
  holdersOf,
  type Key,
  nameOfVariable,
  type Place,
  reachFrom,
  readVariable,
  type Variable,
} from './places';
import { indexingAt } from './pointers';
import type { Position, RecordedRun } from './recorded-run';
import { scopeAt, variablesOf } from './scope';
import { showAsText, type ShownValue, showValue, type Subject } from './shown-value';

const MOST_POINTERS_IN_AN_ARRAY = 16;

export interface ShownVariable {
  /** Null for what a call returns. */
  variable: Variable | null;
  /** More than one, where variables hold the same object. */
  names: string[];
  cell: Cell;
  /** A node is in a picture of its own. */
  value: ShownValue | { kind: 'node' };
  isChanged: boolean;
  /** The part of it that was followed to this step. */
  traced?: Key[];
}

export interface Scene {
  groups: { frame: Frame; variables: ShownVariable[] }[];
  chains: Chain[];
  trees: ShownTree[];
  tracedNode?: number;
  /** A value on show is `?`, which C and C++ give for memory that was never set. */
  hasUnset: boolean;
}

interface SceneOptions {
  traced?: Place;
  isText?: boolean;
}

/** The name under which a returned value is shown. No variable can have it. */
export const RETURNED = 'return';

function textsIn({ value }: ShownVariable): string[] {
  if (value.kind === 'node') return [];
  if ('text' in value) return [value.text];
  const items =
    'rows' in value ? value.rows.flat() : 'items' in value ? value.items : value.entries;
  return items.map(({ text }) => text);
}

export function sceneAt(run: RecordedRun, position: Position, options: SceneOptions = {}): Scene {
  const { step, depth } = position;
  const scope = scopeAt(run, position);
  const indexingOf = indexingAt(run, position, scope);
  const holders = options.traced ? holdersOf(run, step, options.traced) : [];
  const changed = (run.steps[step].objects ?? []).filter(({ id }) => run.objectAt(step - 1, id));
  const kindOf = (cell: Cell) =>
    typeof cell === 'number' ? nodeKindOf(run.objectAt(step, cell)) : null;

  const listed = scope.map((frame): [Variable | null, Cell][] => variablesOf(run, step, frame));
  const { returns } = run.steps[step];
  // The caller is about to use it, so it shows there too.
  if (returns !== undefined && returns !== null && depth >= run.steps[step].depth - 1)
    listed.at(0)?.push([null, returns]);
  const nameOf = (variable: Variable | null) => (variable ? nameOfVariable(variable) : RETURNED);

  function graphOf(kind: NodeKind): NodeGraph {
    const pointers = listed.flat().flatMap(([variable, cell]): [string, number][] => {
      if (typeof cell !== 'number') return [];
      const object = run.objectAt(step, cell);
      const items =
        object?.kind === 'array' ? object.items.slice(0, MOST_POINTERS_IN_AN_ARRAY) : [];
      const named = items.map((item, index): [string, Cell] => [
        `${nameOf(variable)}[${index}]`,
        item,
      ]);
      return [[nameOf(variable), cell] as const, ...named].flatMap(([name, each]) =>
        typeof each === 'number' && kindOf(each) === kind ? [[name, each]] : [],
      );
    });
    const stack = run.stackAt(step);
    const nodesIn = ({ variables }: Frame) =>
      variables.map(([, cell]) => cell).filter((cell) => kindOf(cell) === kind);
    // A recursion that has gone past the last node keeps its caller's picture.
    const caller = stack.find(
      (frame) => frame.depth === depth - 1 && frame.name === scope.at(0)?.name,
    );
    const seeds = pointers.length === 0 && caller ? nodesIn(caller) : pointers.map(([, id]) => id);
    return new NodeGraph(
      run,
      step,
      kind,
      pointers,
      seeds,
      seeds.length > 0 ? stack.flatMap(nodesIn) : [],
    );
  }
  const [list, tree] = NODE_KINDS.map(graphOf).map((graph) =>
    graph.isLegible && !options.isText ? graph : null,
  );

  function show(variable: Variable | null, cell: Cell): ShownVariable {
    const before = variable && step > 0 ? readVariable(run, step - 1, variable) : undefined;
    const traced = holders.find(({ id }) => id === cell)?.keys;
    const indexing = indexingOf(nameOf(variable), cell);
    const subject: Subject = { timeline: run, step, cell, before, indexing, focus: traced };
    const kind = kindOf(cell);
    const isDrawnApart = kind !== null && { list, tree }[kind] !== null;
    const reached = changed.length > 0 && !isDrawnApart ? reachFrom(run, step, [cell]) : null;
    return {
      variable,
      names: [nameOf(variable)],
      cell,
      value: isDrawnApart ? { kind: 'node' } : (options.isText ? showAsText : showValue)(subject),
      isChanged: before !== cell || changed.some(({ id }) => reached?.has(id)),
      traced,
    };
  }

  const pictured = new Map<Cell, ShownVariable>();
  const groups = scope.map((frame, index) => {
    const variables = listed[index].flatMap(([variable, cell]) => {
      const same = pictured.get(cell);
      if (same) {
        same.names = [...new Set([...same.names, nameOf(variable)])];
        return [];
      }
      const shown = show(variable, cell);
      if (typeof cell === 'number' && shown.value.kind !== 'node') pictured.set(cell, shown);
      return shown;
    });
    return { frame, variables };
  });
  return {
    groups,
    chains: list?.chains() ?? [],
    trees: tree?.trees() ?? [],
    hasUnset: groups.some(({ variables }) => variables.flatMap(textsIn).includes('?')),
    tracedNode: holders.findLast(({ id }) => kindOf(id))?.id,
  };
}
