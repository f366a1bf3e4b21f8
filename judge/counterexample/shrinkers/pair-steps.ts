// Steps that change two places at once. They get past inputs that a validator refuses, such as brackets
// with one missing, and past those on which the fault does not show.
import { conform } from '../../contract/conform/conform';
import { everyPartOf } from '../../contract/input/parts';
import type { Numeric } from '../../contract/input/span';
import type { Structure } from '../../contract/input/structure';
import { plus } from '../../contract/reference';
import type { Value } from '../../contract/value';
import { Cells } from '../cells';
import { domainOf } from '../domain';
import { sumOf } from '../generators/relations';
import { take } from '../lists';
import type { Space } from '../space';
import { runs, singles } from './cuts';
import { sizeSteps } from './size-steps';
import type { Step } from './step';
import { familyOf, type Group, groupsOf, renamings, rescalings } from './value-steps';

const MOST_PAIRED_WITH_ALL = 40;
const MOST_PAIRED_WITH_NEXT = 200;
const MOST_NUMBERS_PAIRED = 12;
const SMALL_NUMBERS_TRIED = 16;

/** The least changes: one element less, or a parameter lower by one. */
function* nudges(values: Value[], { input, axisOf }: Space): Generator<Step> {
  yield* sizeSteps(values, input, singles);
  const parameters = everyPartOf(input).flatMap((part): Structure[] =>
    part.kind === 'tuple' && part.role === 'parameters'
      ? part.fields.map((each) => each.structure)
      : [],
  );
  const cells = new Cells(values, input);
  const isLone = (each: Structure) => parameters.includes(each) && !axisOf.has(each);
  for (const { structure, start } of cells.runs) {
    if (familyOf(structure) === 'integer' && isLone(structure))
      yield () => cells.changed([start], (cell) => plus(cell as Numeric, -1));
  }
}

function* twoNudges(values: Value[], space: Space): Generator<Step> {
  const firsts = [...take(MOST_PAIRED_WITH_NEXT + 1, nudges(values, space))];
  if (firsts.length > MOST_PAIRED_WITH_NEXT) return;
  for (const [index, first] of firsts.entries()) {
    const between = conform(first(), space.input);
    const seconds = between ? [...nudges(between, space)] : [];
    yield* seconds.slice(index, firsts.length > MOST_PAIRED_WITH_ALL ? index + 1 : undefined);
  }
}

/** One number gets simpler, and another moves by as much, so that their sum or their difference stays. */
function* twoNumbers(cells: Cells, { places, isIntegers }: Group): Generator<Step> {
  if (places.length > MOST_NUMBERS_PAIRED || !isIntegers) return;
  for (const [index, one] of places.entries()) {
    const number = cells.all[one] as Numeric;
    const simpler = domainOf(cells.structureAt(one)).simplerThan(number) as Numeric[];
    for (const lower of simpler) {
      const change = sumOf([lower, -number]);
      for (const other of places.slice(index + 1)) {
        for (const move of [change, -change]) {
          yield () =>
            cells.changed([one, other], (cell, place) =>
              place === one ? lower : sumOf([cell as Numeric, move]),
            );
        }
      }
    }
  }
}

/** Each small number in turn, for a fault that shows on too few numbers for halving to meet one. */
function* leaps(cells: Cells, { places, isIntegers }: Group): Generator<Step> {
  if (places.length > MOST_NUMBERS_PAIRED || !isIntegers) return;
  for (const place of places) {
    const domain = domainOf(cells.structureAt(place));
    if (domain.rankOf(cells.all[place]) <= SMALL_NUMBERS_TRIED) continue;
    for (let index = 0; index < SMALL_NUMBERS_TRIED; index++)
      yield () => cells.changed([place], () => domain.nth(index));
  }
}

/** Neighbours change places, which sorts whatever need not be out of order. */
function* swaps(cells: Cells, { places }: Group): Generator<Step> {
  for (let index = 1; index < places.length && places.length <= MOST_PAIRED_WITH_ALL; index++) {
    const [one, other] = [places[index - 1], places[index]];
    yield () => cells.changed([one, other], (_, place) => cells.all[place === one ? other : one]);
  }
}

/** There are many, so they are for a small input that no other step improves. */
export function* pairSteps(values: Value[], space: Space): Generator<Step> {
  yield* twoNudges(values, space);
  yield* sizeSteps(values, space.input, runs);
  const cells = new Cells(values, space.input);
  for (const family of groupsOf(cells, space, familyOf)) {
    yield* leaps(cells, family);
    yield* twoNumbers(cells, family);
    yield* swaps(cells, family);
    yield* renamings(cells, family, Infinity);
  }
  // An array alone, where a parameter with the same range must stay as it is.
  const structures = cells.runs.map(({ structure }) => structure);
  for (const group of groupsOf(cells, space, (structure) => `${structures.indexOf(structure)}`))
    yield* rescalings(cells, group);
}
