import type { TupleStructure } from '../input/structure';
import type { Value } from '../value';
import { conform } from './conform';
import { PLAINEST } from './draft';

const STARTING_SIZE = 4;

/** A small valid input of the plainest values, to start editing from. Null if none can be made. */
export function blankInput(input: TupleStructure): Value[] | null {
  return conform([], input, { ...PLAINEST, size: () => STARTING_SIZE }) ?? conform([], input);
}
