// Where a wrong answer differs from the expected one, by the rule that the judge compares them with.
import { findOrphan, type LevelOrder, nodesOf, type TreeNode } from '@/judge/contract/binary-tree';
import type { Comparison } from '@/judge/contract/spec';
import {
  compareValues,
  type Literal,
  readAs,
  type Value,
  withNoneAsNull,
} from '@/judge/contract/value';
import { arranged, valuesMatch } from '@/judge/contract/value-match';
import type { ValueType } from '@/judge/contract/value-type';

export type ValueRule = Omit<Extract<Comparison, { rule: 'values' }>, 'rule'>;

/** An index for each level of array. In a tree it goes on from the root, with 0 for left and 1 for right. */
export type Path = number[];

/** A side that has nothing there is undefined. Where order is free, the path is in the other side. */
export interface Difference {
  path: Path;
  expected?: Literal;
  actual?: Literal;
}

function itemTypeOf(type: ValueType): ValueType | undefined {
  if (type.kind === 'list') return { kind: 'int' };
  return type.kind === 'array' ? type.item : undefined;
}

/** Whether the rule frees the order of anything that this type has. */
export function isUnordered(type: ValueType, { anyOrder, anyOrderWithin }: ValueRule): boolean {
  const item = itemTypeOf(type);
  return Boolean(item && (anyOrder || (anyOrderWithin && itemTypeOf(item))));
}

/** The first in level order. */
function compareTrees(expected: Literal[], actual: Literal[], rule: ValueRule): Difference[] {
  const orders = [expected, actual].map(withNoneAsNull) as LevelOrder[];
  if (orders.some((order) => findOrphan(order) >= 0)) return [{ path: [], expected, actual }];
  const queue: { nodes: (TreeNode | null | undefined)[]; route: string }[] = [
    { nodes: orders.map((order) => nodesOf(order).at(0)), route: '' },
  ];
  for (const { nodes, route } of queue) {
    const [wanted, given] = nodes;
    if (!wanted && !given) continue;
    if (!wanted || !given || !valuesMatch(given.value, wanted.value, rule.tolerance))
      return [{ path: [...route].map(Number), expected: wanted?.value, actual: given?.value }];
    queue.push(
      { nodes: [wanted.left, given.left], route: `${route}0` },
      { nodes: [wanted.right, given.right], route: `${route}1` },
    );
  }
  return [];
}

/** The indices of the items that have no partner on the other side. */
function findUnpaired(sides: Literal[][], type: ValueType, rule: ValueRule): number[][] {
  const [wanted, given] = sides.map((items) =>
    items
      .flatMap((item, index) => {
        // One of the wrong type has no partner, and no place in an order.
        const typed = readAs(item, type);
        if (!('value' in typed)) return [];
        return { index, value: arranged(typed.value, { anyOrder: rule.anyOrderWithin }) };
      })
      .sort((one, other) => compareValues(one.value, other.value)),
  );
  const unpaired = sides.map((items) => new Set(items.keys()));
  for (let [left, right] = [0, 0]; left < wanted.length && right < given.length;) {
    if (valuesMatch(given[right].value, wanted[left].value, rule.tolerance)) {
      unpaired[0].delete(wanted[left++].index);
      unpaired[1].delete(given[right++].index);
    } else if (compareValues(wanted[left].value, given[right].value) < 0) left++;
    else right++;
  }
  return unpaired.map((indices) => [...indices]);
}

/** Every cell of an array that differs, but only the first node of a list or a tree. */
export function findDifferences(
  expected: Literal | undefined,
  actual: Literal | undefined,
  type: ValueType,
  rule: ValueRule,
): Difference[] {
  const { tolerance, anyOrder, anyOrderWithin } = rule;
  const item = itemTypeOf(type);
  const areArrays = Array.isArray(expected) && Array.isArray(actual);
  if (areArrays && type.kind === 'tree' && !anyOrder) return compareTrees(expected, actual, rule);
  if (!areArrays || !item) {
    const [wanted, given] = [expected, actual].map((side) => arranged(side as Value, rule));
    return valuesMatch(given, wanted, tolerance) ? [] : [{ path: [], expected, actual }];
  }
  if (anyOrder) {
    const [missing, extra] = findUnpaired([expected, actual], item, rule);
    return [
      ...missing.map((index) => ({ path: [index], expected: expected[index] })),
      ...extra.map((index) => ({ path: [index], actual: actual[index] })),
    ];
  }
  const within = { tolerance, anyOrder: anyOrderWithin };
  const all = Array.from({ length: Math.max(expected.length, actual.length) }, (_, index) =>
    findDifferences(expected[index], actual[index], item, within).map((difference) => ({
      ...difference,
      path: [index, ...difference.path],
    })),
  ).flat();
  return type.kind === 'list' ? all.slice(0, 1) : all;
}

/** Names a place as code would, as in `[2][0]` or `root.left.right`. */
export function nameOfPlace(path: Path, type: ValueType): string {
  if (type.kind === 'tree')
    return ['root', ...path.map((side) => ['left', 'right'][side])].join('.');
  const item = itemTypeOf(type);
  if (!item || path.length === 0) return '';
  return `[${path[0]}]${nameOfPlace(path.slice(1), item).replace(/^root/, '')}`;
}
