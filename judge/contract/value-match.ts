import { isWithinTolerance } from './tolerance';
import { compareValues, type Value } from './value';

interface Orders {
  anyOrder?: boolean;
  anyOrderWithin?: boolean;
}

function isNumeric(value: Value): value is number | bigint {
  return typeof value === 'number' || typeof value === 'bigint';
}

/** Equal typed values. A tolerance is absolute, or relative where that allows more. */
export function valuesMatch(actual: Value, expected: Value, tolerance?: number): boolean {
  if (Array.isArray(actual) && Array.isArray(expected)) {
    return (
      actual.length === expected.length &&
      actual.every((item, index) => valuesMatch(item, expected[index], tolerance))
    );
  }
  if (!isNumeric(actual) || !isNumeric(expected)) return actual === expected;
  // Unlike ===, ordering compares a number with a bigint by value.
  if (actual <= expected && actual >= expected) return true;
  return isWithinTolerance(actual, expected, { absolute: tolerance, relative: tolerance });
}

/** An answer in one fixed order, wherever its order does not matter. */
export function arranged(value: Value, { anyOrder, anyOrderWithin }: Orders): Value {
  if (!Array.isArray(value)) return value;
  const items = anyOrderWithin ? value.map((item) => arranged(item, { anyOrder: true })) : value;
  return anyOrder ? items.toSorted(compareValues) : items;
}
