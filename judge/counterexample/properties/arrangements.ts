// Sorted and distinct elements, and search trees.
import { inOrder, type LevelOrder, nodesOf } from '../../contract/binary-tree';
import { isNumber, type Structure } from '../../contract/input/structure';
import { compareValues, formatValue, type Value } from '../../contract/value';
import { elementsOf, type Group, keysAt, type Place } from './places';
import { BITS, claim, type Hypothesis, statementOf, sumOf, type Weight } from './property';

/** Of the orders that k different values can have, one in k! is sorted. */
function weighOrder(items: Value[], sign: 1 | -1): Weight {
  let [bits, different] = [0, 1];
  for (let index = 1; index < items.length; index++) {
    const difference = sign * compareValues(items[index - 1], items[index]);
    if (difference > 0) return null;
    if (difference < 0) bits += Math.log2(++different);
  }
  return bits;
}

/** Values that are crowded would repeat by chance. Others count as a test that leaves repeats out. */
function weighDistinctness(items: Value[]): Weight {
  const keys = items.map((item) => (Array.isArray(item) ? formatValue(item) : item));
  if (new Set(keys).size < items.length) return null;
  const omitted = Math.min(BITS.omission, Math.max(0, items.length - 1) / 2);
  if (!items.every((item) => Number.isInteger(item))) return omitted;
  const sorted = (items as number[]).toSorted((one, other) => one - other);
  const span = Number(sorted.at(-1)) - sorted[0] + 1;
  return Math.max(
    omitted,
    Number(sumOf([...sorted.keys()], (taken) => -Math.log2(1 - taken / span))),
  );
}

function isArranged(structure: Structure): boolean {
  if (structure.kind === 'tuple')
    return new Set(structure.fields.map((field) => field.structure.kind)).size === 1;
  return structure.kind === 'string' || ('item' in structure && structure.item.kind !== 'choice');
}

function* ofElements(group: Group, place: Place): Generator<Hypothesis<Value[]>> {
  const { name, structure, valuesIn } = place;
  const weighEach = (weigh: (items: Value[]) => Weight) => (tuple: Value[]) =>
    sumOf(valuesIn(tuple), (value) => weigh(elementsOf(value)));
  if (structure.kind !== 'tree' && !('order' in structure && structure.order)) {
    for (const order of ['ascending', 'descending'] as const) {
      yield claim(group, {
        ...statementOf(order, { place: name }),
        most: BITS.pattern,
        weigh: weighEach((items) => weighOrder(items, order === 'ascending' ? 1 : -1)),
        declare: (rules) => Boolean(Object.assign(keysAt(place, rules), { order })),
      });
    }
  }
  if ('distinct' in structure && structure.distinct) return;
  yield claim(group, {
    ...statementOf('distinct', { place: name }),
    most: place.depth === 0 ? BITS.pattern : BITS.omission,
    weigh: weighEach(weighDistinctness),
    declare: (rules) => (keysAt(place, rules).distinct = true),
  });
}

function ofSearchTree(group: Group, { name, valuesIn, parameterIn }: Place): Hypothesis<Value[]> {
  const weighTree = (tree: Value): Weight => {
    const values = inOrder(nodesOf(tree as LevelOrder).at(0)).map(({ value }) => value);
    return new Set(values).size < values.length ? null : weighOrder(values, 1);
  };
  return claim(group, {
    ...statementOf('searchTree', { place: name }),
    most: BITS.pattern,
    weigh: (tuple) => sumOf(valuesIn(tuple), weighTree),
    declare: (rules) => (parameterIn(rules).searchTree = true),
  });
}

/** As in a matrix that is searched, or intervals that do not overlap. No key says these. */
function ofMatrix(group: Group, { name, valuesIn }: Place): Hypothesis<Value[]>[] {
  const rowsIn = (tuple: Value[]) => valuesIn(tuple)[0] as Value[][];
  const weighColumns = (rows: Value[][]) =>
    sumOf([...(rows.at(0)?.keys() ?? [])], (column) =>
      weighOrder(
        rows.flatMap((row) => row.slice(column, column + 1)),
        1,
      ),
    );
  return [
    claim(group, {
      ...statementOf('ascendingThroughout', { place: name }),
      most: BITS.relation,
      weigh: (tuple) => weighOrder(rowsIn(tuple).flat(), 1),
    }),
    claim(group, {
      ...statementOf('ascendingColumns', { place: name }),
      most: BITS.relation,
      weigh: (tuple) => weighColumns(rowsIn(tuple)),
    }),
  ];
}

function isInGraph({ structure, parent }: Place): boolean {
  return [structure, parent?.structure].some((each) => each && 'graph' in each && each.graph);
}

export function* arrangementsIn(group: Group): Generator<Hypothesis<Value[]>> {
  for (const place of group.places) {
    const { structure, depth, parent } = place;
    if (structure.kind === 'tree' && structure.isSearchTree) continue;
    if (structure.kind === 'tree') yield ofSearchTree(group, place);
    if (isArranged(structure) && !isInGraph(place)) yield* ofElements(group, place);
    if (parent && depth === 1 && structure.kind === 'array' && isNumber(structure.item))
      yield* ofMatrix(group, parent);
  }
}
