import type { TupleStructure } from '../input/structure';
import type { Value } from '../value';
import { conform } from './conform';
import { PLAINEST } from './draft';

const STARTING_SIZE = 4;

/** A small valid input of the plainest values, to start editing from. Null if none can be made. */
export function blankInput(input: TupleStructure, maxElements?: number): Value[] | null {
  const roomy = { ...PLAINEST, size: () => STARTING_SIZE };
  return conform([], input, roomy, maxElements) ?? conform([], input, PLAINEST, maxElements);
}
