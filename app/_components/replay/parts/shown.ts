// A replay's parts, in the forms that the stepper's pictures take.
import type { Part, PartOf } from '@/judge/contract/replay-parts';
import { type Cell, labelOf } from '../../pictures/cells';
import { layOutTree } from '../../pictures/drawing/tree-layout';
import type { Chain, ShownNode, ShownTree } from '../../stepper/reading/nodes';
import type { Axis, ShownGrid, ShownItem } from '../../stepper/reading/shown-value';

export type RowPart = PartOf<'array' | 'bars' | 'stack' | 'queue'>;

export function cellsOf(part: Part): Cell[] {
  return part.kind === 'grid' ? part.rows.flat() : part.values;
}

export function axisOf(part: RowPart): Axis {
  const { offset = 0, length } = part.kind === 'array' ? part : {};
  const to = offset + part.values.length;
  const named = Object.entries(('pointers' in part && part.pointers) || {});
  const pointers = named.map(([name, index]) => ({ name, index }));
  return { from: offset, to, length: length ?? to, pointers };
}

function itemOf(cell: Cell, isChanged = false, isDimmed = false): ShownItem {
  return { cell, text: labelOf(cell) || '_', isNode: false, isChanged, isDimmed };
}

export function itemsOf(part: RowPart): ShownItem[] {
  const { from } = axisOf(part);
  return part.values.map((cell, at) =>
    itemOf(cell, part.changed?.includes(from + at), part.dimmed?.includes(from + at)),
  );
}

export function gridOf({ rows, mark = [], changed = [] }: PartOf<'grid'>): ShownGrid {
  const whole = (length: number): Axis => ({ from: 0, to: length, length, pointers: [] });
  const written = new Set(changed.map(String));
  return {
    kind: 'grid',
    axes: [whole(rows.length), whole(rows[0].length)],
    rows: rows.map((cells, row) =>
      cells.map((cell, column) => itemOf(cell, written.has(`${row},${column}`))),
    ),
    named: mark,
    sameRows: [],
  };
}

function nodesOf(part: PartOf<'list' | 'tree'>): ShownNode[] {
  const pointers = Object.entries(part.pointers ?? {});
  return part.values.map((value, id) => ({
    id,
    label: labelOf(value),
    pointers: pointers.flatMap(([name, index]) => (index === id ? name : [])),
    isChanged: part.changed?.includes(id) ?? false,
    isDimmed: part.dimmed?.includes(id),
    isNamed: part.mark?.includes(id),
  }));
}

export function chainOf(part: PartOf<'list'>): Chain {
  return { nodes: nodesOf(part), end: 'null', links: part.next };
}

export function treeOf(part: PartOf<'tree'>): ShownTree {
  const order = part.values.map((value, index) => (value === null ? null : index));
  return {
    layout: layOutTree(order, () => false),
    nodes: nodesOf(part).map((node) => ({ ...node, isRepeated: false })),
  };
}
