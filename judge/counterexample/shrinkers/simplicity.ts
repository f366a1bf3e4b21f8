// The order in which shrinking descends. It has no endless descent, so shrinking ends whatever the steps do.
import type { Numeric } from '../../contract/conform/span';
import type { TupleStructure } from '../../contract/input/structure';
import { compareValues, type Value } from '../../contract/value';
import type { Candidate } from '../candidate';
import { Cells } from '../cells';
import { domainOf } from '../domain';

function countParts(value: Value): number {
  if (!Array.isArray(value)) return Number(value !== null);
  return value.reduce<number>((sum, part) => sum + countParts(part), 1);
}

function complexityOf({ values }: Candidate, input: TupleStructure): Value[] {
  const { all, structures } = new Cells(values, input);
  const ranks = all.map((cell, place): Numeric => domainOf(structures[place]).rankOf(cell));
  return [countParts(values), ranks.filter((rank) => rank !== 0).length, ranks];
}

/** Fewer cells; or fewer empty rows and strings; or more plain cells; or a simpler first cell that differs. */
export function simplerThan(than: Candidate, input: TupleStructure): (other: Candidate) => boolean {
  let complexity: Value[] | undefined;
  return (other) => {
    if (other.cells !== than.cells || other.key === than.key) return other.cells < than.cells;
    return (
      compareValues(complexityOf(other, input), (complexity ??= complexityOf(than, input))) < 0
    );
  };
}
