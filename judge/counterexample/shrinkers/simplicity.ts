// The order in which shrinking descends. It has no endless descent, so shrinking ends whatever the steps do.
import type { Numeric } from '../../contract/input/span';
import type { TupleStructure } from '../../contract/input/structure';
import { compareValues, type Value } from '../../contract/value';
import type { Candidate } from '../candidate';
import { Cells, type Run } from '../cells';
import { domainOf } from '../domain';

function countParts(value: Value): number {
  if (!Array.isArray(value)) return Number(value !== null);
  let count = 1;
  for (const part of value) count += typeof part === 'object' ? countParts(part) : 1;
  return count;
}

function countUnplain(runs: Run[]): number {
  let count = 0;
  for (const { cells, structure } of runs) {
    const { simplest } = domainOf(structure);
    for (const cell of cells) if (cell !== simplest) count++;
  }
  return count;
}

function ranksOf(runs: Run[]): Numeric[] {
  return runs.flatMap(({ cells, structure }) => cells.map(domainOf(structure).rankOf));
}

/** Fewer cells; or fewer empty rows and strings; or more plain cells; or a simpler first cell that differs. */
export function simplerThan(than: Candidate, input: TupleStructure): (other: Candidate) => boolean {
  const measure = ({ values }: Candidate) => {
    const { runs } = new Cells(values, input);
    return { runs, counts: [countParts(values), countUnplain(runs)] };
  };
  let measured: ReturnType<typeof measure> | undefined;
  return (other) => {
    if (other.cells !== than.cells || other.key === than.key) return other.cells < than.cells;
    const [next, current] = [measure(other), (measured ??= measure(than))];
    const byCounts = compareValues(next.counts, current.counts);
    return (byCounts || compareValues(ranksOf(next.runs), ranksOf(current.runs))) < 0;
  };
}
